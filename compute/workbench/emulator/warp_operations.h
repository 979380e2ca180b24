#pragma once

#include "compute/workbench/emulator/scheduler.h"

#include <bit>
#include <span>

namespace warpscope::emulator {

void forEachLane(unsigned lanes, const auto& visit) {
    for (; lanes != 0; lanes &= lanes - 1)
        visit(std::countr_zero(lanes));
}

/// Sets the result of each lane in `group`. They all wait in the same operation.
void computeWarpOperation(std::span<Thread> warp, unsigned group);

} // namespace warpscope::emulator
