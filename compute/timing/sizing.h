#pragma once

#include "compute/timing/comparison.h"

// How much of a job fits in the time or the memory at hand.
namespace warpscope {

/// As in comparison.h, for the variant that `pick` takes from each sample.
double affordableShare(const Workload& workload, const Budget& budget,
                       const std::function<Variant(const Workload&)>& pick, const Stream& stream,
                       const std::stop_token& stop);

/// The largest shares of a job, up to 1, that can be timed in the available memory.
struct MemoryFit {
    double host = 1;
    double device = 1;
};

MemoryFit memoryFitOf(const Workload& workload, bool withGpu);

} // namespace warpscope
