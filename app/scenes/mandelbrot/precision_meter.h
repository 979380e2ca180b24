#pragma once

#include "app/scenes/job.h"
#include "compute/mandelbrot/view.h"

namespace warpscope {

/// Sets a pixel's size against the gaps between floats and between doubles at the view's centre, and says
/// which arithmetic is in use.
void addPrecisionMeter(Presentation& presentation, const mandelbrot::Place& place, int height,
                       mandelbrot::Arithmetic arithmetic);

} // namespace warpscope
