#pragma once

#include "compute/core/picture.h"

namespace warpscope {

/// How a picture's values are distributed.
struct Histogram {
    /// The range of the finite values.
    ValueRange range;
    /// What the bins cover: for integers, half a step more at each end.
    ValueRange span;
    /// The counts for each channel except alpha.
    std::vector<std::vector<std::int64_t>> bins;
    std::int64_t nans = 0;
    std::int64_t plusInfinities = 0;
    std::int64_t minusInfinities = 0;
    /// The share of the pixels that was counted.
    double share = 1;

    /// The value below which this share of the counted ones lies, to the width of a bin.
    double quantile(double below) const;
};

/// The picture may be in either memory. It is subsampled if a side exceeds `longestSide`. The interior of an
/// escape picture is left out.
Histogram histogramOf(const Picture& picture, int longestSide = 2048);

/// The value that is coloured, for element `index` of a picture in host memory.
double shownValue(const Picture& picture, std::int64_t index);

} // namespace warpscope
