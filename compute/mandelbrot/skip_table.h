#pragma once

#include "compute/core/array.h"
#include "compute/mandelbrot/wide.h"

#include <stop_token>

namespace warpscope::mandelbrot {

/// NarrowOrbit to Skips of DeepInput, from a reference orbit that starts at zero.
std::vector<Array> makeTables(const std::vector<Wide<double>>& orbit, bool pairs,
                              const std::stop_token& stop);

} // namespace warpscope::mandelbrot
