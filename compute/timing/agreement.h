#pragma once

#include "compute/core/workload.h"

namespace warpscope {

struct Agreement {
    std::int64_t compared = 0;
    /// The number of values that differ by more than their tolerance.
    std::int64_t differing = 0;
    /// Infinite where only one side is NaN.
    double largestError = 0;

    /// How many may differ; see Tolerance::outlierShare.
    std::int64_t allowed = 0;

    bool holds() const { return differing <= allowed; }
    Agreement& operator+=(const Agreement& other);
};

/// Compares two host arrays of one layout. NaN equals NaN.
Agreement compareArrays(const Array& expected, const Array& actual, const Tolerance& tolerance);

/// The same, where `tiles` are the consecutive parts of the other array.
Agreement compareTiles(const Array& expected, std::span<const Array> tiles, const Tolerance& tolerance,
                       const std::stop_token& stop = {});

/// Compares two sets of a workload's outputs, in host memory.
Agreement compareOutputs(const Workload& workload, std::span<const Array> expected,
                         std::span<const Array> actual);

} // namespace warpscope
