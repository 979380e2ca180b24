#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

/// Trains a network with one hidden layer by back-propagation. dataset turns a table (or sample_table) into
/// features and labels, and training_data holds what both jobs share. one_network.cpp trains one network and
/// draws its decision_surface; many_networks.cpp trains a grid of networks.
const Scene& networkScene();

} // namespace warpscope
