#pragma once

#include "compute/core/workload.h"

// The Mandelbrot set at any zoom. Start at viewWorkload() in view.h, which chooses the method for a Place
// (place.h). Shallow views use the escape-time algorithm (escape.h). Deep views use perturbation
// (perturbation.h) around a reference orbit in MPFR (reference.h), with bilinear approximation (skip_table.h)
// and the number types of wide.h. survey.h chooses the iteration limit and the colour range.
namespace warpscope::mandelbrot {

enum class Numbers { Float, Double };

inline constexpr std::int64_t mostIterations = 1'000'000'000'000'000;
/// Above this limit even a shallow view uses perturbation, because the direct loops count in 32 bits.
inline constexpr std::int64_t mostDirectIterations = 1'000'000'000;

struct EscapeOptions {
    std::int64_t iterations = 256;
    Numbers numbers = Numbers::Double;
    bool smooth = false;
    /// Points well inside the main cardioid and the period-2 bulb are not iterated. Results stay the same.
    bool skipKnownInterior = true;
};

/// The distance from |x| to the next larger number, as MATLAB's eps(x): the smallest subnormal for zero and
/// subnormals, NaN for infinity and NaN.
float spacing(float x);
double spacing(double x);

} // namespace warpscope::mandelbrot
