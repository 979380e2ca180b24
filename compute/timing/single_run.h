#pragma once

#include "compute/timing/run.h"

namespace warpscope {

/// The time of each stage of one run. For a job that runs in parts, these are sums.
struct StageTimes {
    Milliseconds upload{};
    Milliseconds kernel{};
    Milliseconds download{};

    Milliseconds total() const { return upload + kernel + download; }
};

/// Runs the variant once, adds its stages to `times`, and returns the outputs in host memory.
std::vector<Array> runOnce(const Workload& workload, const Variant& variant, const std::stop_token& stop,
                           StageTimes* times = nullptr);

} // namespace warpscope
