#pragma once

#include "compute/core/device.h"
#include "compute/timing/statistics.h"

// The ceilings of the roofline model: this machine's peak arithmetic rates and memory bandwidth.
namespace warpscope {

/// Fused multiply-adds per second. Each counts as two floating-point operations.
struct FmaRates {
    double floats = 0;
    double doubles = 0;
};

/// Uses all worker threads.
FmaRates measureCpuFmaRates(const StoppingRule& rule);

/// Bytes read plus bytes written per second, on all worker threads, with buffers far larger than the cache.
double measureCpuCopyRate(const StoppingRule& rule);

struct GpuCeilings {
    FmaRates fma;
    /// Bytes read plus bytes written.
    double copyBytesPerSecond = 0;
    double uploadBytesPerSecond = 0;
    double downloadBytesPerSecond = 0;
    Milliseconds emptyLaunch{};
};

// The rest exists in builds with CUDA only.

GpuCeilings measureGpuCeilings(const Stream& stream, const StoppingRule& rule);

/// How many times slower the card's doubles are than its floats. It is measured once, in a few milliseconds.
double gpuFloatToDoubleRatio();

/// Queues a kernel that evicts the previous kernel's data from the L2 cache.
void flushDeviceCache(const Stream& stream);

/// A device copy that reads and writes `bytes` in all, from a flushed cache.
Statistics timeDeviceCopy(std::int64_t bytes, const Stream& stream, const StoppingRule& rule);

} // namespace warpscope
