#pragma once

#include "compute/core/array.h"

#include <complex>

namespace warpscope::mandelbrot {

/// The Julia set of c over a square from −1.7 to 1.7: float32, side × side, each pixel's estimated distance
/// to it in pixels, or −1 inside. Distances show the thin and the dust-like sets that counts would miss.
Array juliaDistances(std::complex<double> c, int side);

} // namespace warpscope::mandelbrot
