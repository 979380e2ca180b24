#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

/// Max, min and average pooling of images and tensors; large windows use van Herk's algorithm.
/// maxpool_scene.cpp has the settings and opens files. maxpool_job presents and saves the default view;
/// pool_views.cpp derives the other three views from it, and contact_sheet tiles planes for one of them.
const Scene& maxpoolScene();

} // namespace warpscope
