#pragma once

#include "compute/core/gpu.h"
#include "compute/core/progress.h"
#include "compute/core/workload.h"

namespace warpscope {

enum class Backend { Auto, Cuda, Cpu };

/// What a scene has at hand for work that takes long.
struct Effort : Progress {
    Backend backend = Backend::Cpu;
    /// Somebody is watching, and the result need not be the same on every machine.
    bool forWindow = false;

    /// May wait for CUDA to start.
    Processor processor() const {
        return backend != Backend::Cpu && gpuUsable() ? Processor::Gpu : Processor::Cpu;
    }
};

} // namespace warpscope
