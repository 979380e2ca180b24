#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

std::vector<Rung> unscrambleLadder();

} // namespace warpscope
