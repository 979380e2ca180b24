#pragma once

#include "compute/core/gpu.h"
#include "compute/core/progress.h"
#include "compute/timing/single_run.h"

#include <QString>

namespace warpscope {

enum class Backend { Auto, Cuda, Cpu };

/// What a job computes beyond its workload, such as a poster's bands or a volume's frames.
struct ExtraTimes {
    StageTimes times;
    /// Reading, transfers and kernels overlapped, so all of the time is counted as kernel time.
    bool isOverlapped = false;
};

/// What a scene needs for long work: progress reports, cancellation and the backend.
struct WorkContext : Progress {
    Backend backend = Backend::Cpu;
    /// The result is for display, and need not be the same on every machine.
    bool isInteractive = false;
    /// If set, the work adds its times here.
    ExtraTimes* extraTimes = nullptr;
    /// Gets a message that cannot wait for the result, such as why the work is waiting. An empty one
    /// withdraws it.
    std::function<void(const QString&)> tell = [](const QString&) {};

    /// May wait for CUDA to start.
    Processor processor() const {
        return backend != Backend::Cpu && gpuUsable() ? Processor::Gpu : Processor::Cpu;
    }
};

} // namespace warpscope
