#pragma once

#include "compute/core/array.h"

namespace warpscope {

/// From just above the noise to the bright structures, estimated from a few lines of a B-scan in either
/// memory. Decibels are rounded. In an inverted B-scan the noise is at the top of the range.
ValueRange automaticContrast(const Array& bscan, int depths, bool inDecibels, bool isInverted);

/// A map's range without the share `leftOut` at each end, estimated from a subsample.
ValueRange usualRange(const Array& map, double leftOut);

} // namespace warpscope
