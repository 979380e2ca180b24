#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

/// Max pooling of images and tensors.
const Scene& maxpoolScene();

} // namespace warpscope
