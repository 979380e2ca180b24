#pragma once

#include "app/files/images/image.h"
#include "app/scenes/scene.h"

namespace warpscope {

/// Python Challenge level 31: recomputes a Mandelbrot picture, and reads a hidden bitmap from the pixels that
/// differ. decoder_scene.cpp has the scene and its job; decoder_sample.cpp generates the built-in puzzle.
const Scene& decoderScene();

constexpr int puzzleIterations = 128;

Array sampleMessage();

/// A palette picture of the default region at puzzleIterations, with sampleMessage() hidden in it.
Image decoderSample();

} // namespace warpscope
