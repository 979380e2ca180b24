#pragma once

#include "compute/core/duration.h"

#include <cstdint>
#include <string>

namespace warpscope {

/// Code inside `if constexpr (builtWithCuda)` may call functions that a build without CUDA lacks.
inline constexpr bool builtWithCuda = WARPSCOPE_WITH_CUDA;

struct GpuInfo {
    std::string name;
    std::string computeCapability;
    /// The newest CUDA version that the driver supports, and the one that this build uses.
    std::string driverCudaVersion;
    std::string runtimeVersion;
    int multiprocessors = 0;
    std::int64_t memoryBytes = 0;
    std::int64_t cacheBytes = 0;
    /// Computed from the nominal clock rate, for sizing launches. Benchmarks measure the real rate.
    double nominalFloatFmaPerSecond = 0;
    int floatToDoubleRatio = 1;
    Milliseconds contextCreation{};
};

/// Why CUDA cannot be used, or an empty string if it can. The first call starts the driver, which can take a
/// second. After an error that destroys the context, this always reports that error.
std::string gpuProblem();

inline bool gpuUsable() {
    return gpuProblem().empty();
}

/// Valid only if the GPU is usable.
const GpuInfo& gpuInfo();

/// The NVIDIA kernel driver's version; empty where there is none.
std::string nvidiaDriverVersion();

} // namespace warpscope
