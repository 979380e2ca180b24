#include "compute/workbench/emulator/warp_operations.h"

#include <algorithm>

namespace warpscope::emulator {
namespace {

// A shuffle splits the warp into segments of `width` lanes. A lane whose source is out of reach keeps its
// value.
int sourceLane(const Thread& thread, int lane) {
    const int width = std::clamp(thread.width, 1, warpLanes);
    const int first = lane / width * width;
    const int argument = thread.argument & (warpLanes - 1);
    switch (thread.operation) {
    case WarpOperation::ShuffleUp:
        return lane - argument >= first ? lane - argument : lane;
    case WarpOperation::ShuffleDown:
        return lane + argument < first + width ? lane + argument : lane;
    case WarpOperation::ShuffleXor:
        return (lane ^ argument) < first + width ? lane ^ argument : lane;
    default:
        return first + argument % width;
    }
}

// The values were widened from 32 bits, with their sign if they had one.
Bits combined(WarpOperation operation, Bits first, Bits second) {
    const bool isLess = static_cast<std::int64_t>(first) < static_cast<std::int64_t>(second);
    switch (operation) {
    case WarpOperation::Add:
        return first + second;
    case WarpOperation::Min:
        return isLess ? first : second;
    case WarpOperation::Max:
        return isLess ? second : first;
    case WarpOperation::And:
        return first & second;
    case WarpOperation::Or:
        return first | second;
    default:
        return first ^ second;
    }
}

} // namespace

void computeWarpOperation(std::span<Thread> warp, unsigned group) {
    using enum WarpOperation;
    const Thread& leader = warp[std::countr_zero(group)];
    const WarpOperation operation = leader.operation;
    const auto lanesWith = [&](Bits value) {
        unsigned lanes = 0;
        forEachLane(group, [&](int lane) { lanes |= unsigned{warp[lane].value == value} << lane; });
        return lanes;
    };
    Bits common = operation == Ballot ? lanesWith(1) : operation < Add ? group : leader.value;
    if (operation >= Add)
        forEachLane(group & (group - 1),
                    [&](int lane) { common = combined(operation, common, warp[lane].value); });
    forEachLane(group, [&](int lane) {
        Thread& thread = warp[lane];
        thread.result = operation == Match ? lanesWith(thread.value) : common;
        if (operation >= ShuffleIndex && operation <= ShuffleXor) {
            // CUDA leaves the value of a lane that takes no part undefined.
            const int source = sourceLane(thread, lane);
            thread.result = source < warpLanes && (group >> source & 1) != 0 ? warp[source].value : 0;
        }
    });
}

} // namespace warpscope::emulator
