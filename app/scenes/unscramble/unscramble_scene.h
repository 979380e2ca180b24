#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

/// Python Challenge level 16: restores a picture whose rows were rotated. unscramble_job finds each row's
/// start by its marker, or estimates it with the Viterbi algorithm. row_puzzle holds the input, scrambling
/// makes new puzzles, and marker_text and nudges parse the settings of those names.
const Scene& unscrambleScene();

} // namespace warpscope
