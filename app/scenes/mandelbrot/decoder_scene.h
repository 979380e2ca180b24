#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

/// Python Challenge level 31: recomputes a Mandelbrot picture, and reads a hidden bitmap from the pixels that
/// differ. decoder_scene.cpp has the scene and its job; decoder_sample generates the built-in puzzle.
const Scene& decoderScene();

} // namespace warpscope
