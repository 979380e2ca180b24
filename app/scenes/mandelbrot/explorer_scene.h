#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

/// The Mandelbrot set, to roam in.
const Scene& explorerScene();

} // namespace warpscope
