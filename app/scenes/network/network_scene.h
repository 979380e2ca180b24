#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

/// A small network, trained by back-propagation.
const Scene& networkScene();

} // namespace warpscope
