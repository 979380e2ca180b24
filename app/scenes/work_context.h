#pragma once

#include "compute/core/gpu.h"
#include "compute/core/progress.h"
#include "compute/timing/single_run.h"

namespace warpscope {

enum class Backend { Auto, Cuda, Cpu };

/// What a job computes beyond its workload, such as a poster's bands or a volume's frames.
struct ExtraTimes {
    StageTimes times;
    /// Reading, transfers and kernels ran at once, and all count as the kernel.
    bool isOverlapped = false;
};

/// What a scene has at hand for work that takes long.
struct WorkContext : Progress {
    Backend backend = Backend::Cpu;
    /// Somebody is watching, and the result need not be the same on every machine.
    bool isInteractive = false;
    /// Where to add that up, if anywhere.
    ExtraTimes* extraTimes = nullptr;

    /// May wait for CUDA to start.
    Processor processor() const {
        return backend != Backend::Cpu && gpuUsable() ? Processor::Gpu : Processor::Cpu;
    }
};

} // namespace warpscope
