#pragma once

#include "compute/core/launch.cuh"
#include "compute/core/warp.cuh"
#include "compute/network/neuron.h"

// What the CUDA variants share. A warp takes a network, and lane l its hidden units l, l + 32 and so on.
namespace warpscope::network {

/// Every lane gets the sum.
__device__ inline float sumOverWarp(float value) {
    return acrossWarp(value, [](float own, float other) { return own + other; });
}

/// Queues the copy of each network's start into its state.
void launchStart(const TrainingJob& job, const Step& step);
/// The steps that score the test rows, after those of `training`.
Program thenScore(const TrainingJob& job, const Program& training);

} // namespace warpscope::network
