#pragma once

#include "compute/core/cuda_check.h"
#include "compute/core/device.h"
#include "compute/core/launch_log.h"
#include "compute/core/workload.h"

#include <nvtx3/nvToolsExt.h>

namespace warpscope {

struct LaunchShape {
    dim3 blocks;
    dim3 threads;
    std::size_t sharedBytes = 0;
};

/// One thread per item, in a one-dimensional grid.
inline LaunchShape threadPerItem(std::int64_t items, int blockSize = 256) {
    return {dim3(divideRoundingUp<std::int64_t>(items, blockSize)), dim3(blockSize)};
}

__device__ inline std::int64_t threadItem() {
    return std::int64_t{blockIdx.x} * blockDim.x + threadIdx.x;
}

/// A program with one step per slice of the items. Each step calls `launch(step, first, end)`.
template <typename Launcher>
Program inSlices(std::int64_t items, std::int64_t perStep, const Launcher& launch) {
    return {[=](const Step& step) {
                launch(step, step.index * perStep, std::min(items, (step.index + 1) * perStep));
            },
            divideRoundingUp(items, perStep)};
}

void noteLaunch(LaunchLog& log, const char* name, const void* kernel, const LaunchShape& shape);

/// Queues a kernel under a name that profilers and error messages show.
template <typename... Parameters, typename... Arguments>
void launchKernel(const char* name, void (*kernel)(Parameters...), const LaunchShape& shape,
                  const Stream& stream, const Arguments&... arguments) {
    if (LaunchLog* log = LaunchLog::current())
        noteLaunch(*log, name, reinterpret_cast<const void*>(kernel), shape);
    nvtxRangePushA(name);
    kernel<<<shape.blocks, shape.threads, shape.sharedBytes, stream.handle()>>>(arguments...);
    nvtxRangePop();
    checkCuda(cudaGetLastError(), name);
}

} // namespace warpscope
