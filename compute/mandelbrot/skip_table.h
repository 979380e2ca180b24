#pragma once

#include "compute/core/array.h"
#include "compute/mandelbrot/wide.h"

#include <stop_token>

namespace warpscope::mandelbrot {

/// Builds the orbit and bilinear approximation tables (NarrowOrbit to Skips). `orbit` starts at zero.
std::vector<Array> makeTables(const std::vector<Wide<double>>& orbit, bool pairs,
                              const std::stop_token& stop);

} // namespace warpscope::mandelbrot
