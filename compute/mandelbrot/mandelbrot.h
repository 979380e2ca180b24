#pragma once

#include "compute/core/workload.h"

namespace warpscope::mandelbrot {

/// A view 4/zoom high. Pixel (x, y) is centre + ((x + ½ − width/2) + i·(height/2 − y − ½)) · pixelSize().
struct View {
    double re = 0;
    double im = 0;
    double zoom = 1;
    int width = 0;
    int height = 0;

    double pixelSize() const { return 4 / (zoom * height); }
    double reAt(double x) const { return re + (x + 0.5 - width / 2.0) * pixelSize(); }
    double imAt(double y) const { return im + (height / 2.0 - y - 0.5) * pixelSize(); }
};

enum class Numbers { Float, Double };

inline constexpr std::int64_t mostIterations = 1'000'000'000;

struct EscapeOptions {
    std::int64_t iterations = 256;
    Numbers numbers = Numbers::Double;
    bool smooth = false;
    /// Points well inside the main cardioid and the disc beside it are not iterated. Results stay the same.
    bool skipKnownInterior = true;
};

/// Output 0 (int64, height × width) is the first n with |zₙ| > 2, or −1. With `smooth`, output 1 (float32)
/// is what to add to n for a value without steps.
Workload escapeWorkload(const View& view, const EscapeOptions& options);

/// An iteration limit that shows the detail at this zoom.
std::int64_t automaticIterations(double zoom);

/// Float while it resolves the view's pixels with room to spare.
Numbers automaticNumbers(const View& view);

/// The distance from |x| to the next larger number, as MATLAB's eps(x): the smallest subnormal for zero and
/// subnormals, NaN for infinity and NaN.
float spacing(float x);
double spacing(double x);

} // namespace warpscope::mandelbrot
