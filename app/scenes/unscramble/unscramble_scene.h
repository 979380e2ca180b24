#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

/// Python Challenge level 16: lines rows up by their marker.
const Scene& unscrambleScene();

} // namespace warpscope
