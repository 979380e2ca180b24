#pragma once

#include "app/scenes/job.h"
#include "compute/mandelbrot/view.h"

namespace warpscope {

/// Compares the pixel size with the spacing of floats and doubles at the view's centre, and shows which
/// arithmetic is in use: float, double, or perturbation in double-float or double.
void addPrecisionMeter(Presentation& presentation, const mandelbrot::Place& place, int height,
                       mandelbrot::Arithmetic arithmetic);

} // namespace warpscope
