#pragma once

#include "compute/core/duration.h"

#include <cstdint>
#include <string>

namespace warpscope {

/// The build-time seam. Code behind `if constexpr (builtWithCuda)` need not exist in a build without CUDA.
inline constexpr bool builtWithCuda = WARPSCOPE_WITH_CUDA;

struct GpuInfo {
    std::string name;
    std::string computeCapability;
    /// The newest CUDA version that the driver runs, and the one that this build uses.
    std::string driverCudaVersion;
    std::string runtimeVersion;
    int multiprocessors = 0;
    std::int64_t memoryBytes = 0;
    std::int64_t cacheBytes = 0;
    /// From the data sheet's clock, for sizing launches. Benchmarks measure their own.
    double nominalFloatFmaPerSecond = 0;
    int floatToDoubleRatio = 1;
    Milliseconds contextCreation{};
};

/// The run-time seam: why CUDA cannot be used, or nothing if it can. The first call starts the driver, which
/// can take a second. After an error that kills the context, this reports that error for good.
std::string gpuProblem();

inline bool gpuUsable() {
    return gpuProblem().empty();
}

/// Meaningful where the GPU is usable.
const GpuInfo& gpuInfo();

/// The NVIDIA kernel driver's version; empty where there is none.
std::string nvidiaDriverVersion();

} // namespace warpscope
