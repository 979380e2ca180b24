#pragma once

#include "compute/core/workload.h"

// Python Challenge level 31: a bitmap hidden in a Mandelbrot picture's palette indices.
namespace warpscope::mandelbrot {

/// Column j of a w×h picture is left + j·width/w, and row i is bottom + (h − 1 − i)·height/h.
struct Region {
    double left = 0.34;
    double bottom = 0.57;
    double width = 0.036;
    double height = 0.027;
};

/// Expected − actual is this for bit 0, and its negative for bit 1.
inline constexpr int bitOffset = 16;

/// Output 0 (uint8, height × width) is each pixel's expected palette index, min(n, iterations) − 1.
Workload expectedIndicesWorkload(const Region& region, int width, int height, int iterations);

struct Differences {
    /// In row order.
    std::vector<std::uint8_t> bits;
    /// Pixels that differ by anything but the bit offset.
    std::int64_t strays = 0;
};

/// Both are uint8 host arrays of one shape.
Differences findDifferences(const Array& expected, const Array& actual);

/// The bits as a uint8 bitmap of this `width`. 0 chooses the most nearly square shape (upright).
Array arrangeMessage(const std::vector<std::uint8_t>& bits, std::int64_t width = 0);

} // namespace warpscope::mandelbrot
