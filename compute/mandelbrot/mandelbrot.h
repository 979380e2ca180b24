#pragma once

#include "compute/core/workload.h"

namespace warpscope::mandelbrot {

enum class Numbers { Float, Double };

inline constexpr std::int64_t mostIterations = 1'000'000'000'000'000;
/// Beyond this even a shallow view is perturbed, because the direct loops count in 32 bits.
inline constexpr std::int64_t mostDirectIterations = 1'000'000'000;

struct EscapeOptions {
    std::int64_t iterations = 256;
    Numbers numbers = Numbers::Double;
    bool smooth = false;
    /// Points well inside the main cardioid and the disc beside it are not iterated. Results stay the same.
    bool skipKnownInterior = true;
};

/// The distance from |x| to the next larger number, as MATLAB's eps(x): the smallest subnormal for zero and
/// subnormals, NaN for infinity and NaN.
float spacing(float x);
double spacing(double x);

} // namespace warpscope::mandelbrot
