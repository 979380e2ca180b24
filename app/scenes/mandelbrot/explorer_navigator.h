#pragma once

#include "app/scenes/navigator.h"

namespace warpscope {

const Navigator& explorerNavigator();

} // namespace warpscope
