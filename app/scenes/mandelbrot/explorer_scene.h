#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

const Scene& explorerScene();

} // namespace warpscope
