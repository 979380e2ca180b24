#pragma once

#include "compute/core/array.h"
#include "compute/core/parallel.h"

#include <cmath>

namespace warpscope::fingerprint {

/// One value for each line (x) of each frame (y). NaN means "no value", and is left out of every
/// neighbourhood.
struct Map {
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::vector<float> values;

    static Map of(const Array& array) {
        return {array.extent(1), array.extent(0), {array.data<float>(), array.data<float>() + array.count()}};
    }
    Array toArray() const { return Array::from(values).reshaped({height, width}); }

    float at(std::int64_t x, std::int64_t y) const { return values[y * width + x]; }

    /// A map of this size.
    template <typename ValueAt>
    Map filledWith(const ValueAt& valueAt) const {
        Map result{width, height, std::vector<float>(width * height)};
        parallelFor(height, grainFor(8 * width), [&](std::int64_t first, std::int64_t last) {
            for (std::int64_t y = first; y < last; ++y) {
                for (std::int64_t x = 0; x < width; ++x)
                    result.values[y * width + x] = valueAt(x, y);
            }
        });
        return result;
    }
};

/// Subtracts the course of the map within this many lines and frames.
Map withoutTrend(const Map& map, int lines, int frames);
/// Limits a map around 0, so that a patch in which the layer search failed does not dominate the ridges.
Map withoutOutliers(const Map& map);
/// A Gaussian blur with these standard deviations. NaN stays NaN.
Map blurred(const Map& map, double lines, double frames);
/// The same area on another grid, by a tent filter.
Map resized(const Map& map, std::int64_t width, std::int64_t height);

} // namespace warpscope::fingerprint
