#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

/// Python Challenge level 31: finds a bitmap hidden in a Mandelbrot picture.
const Scene& decoderScene();

} // namespace warpscope
