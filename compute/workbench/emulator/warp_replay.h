#pragma once

#include "compute/workbench/emulator/run_state.h"

// The threads ran one at a time. This replays their traces as a GPU would run them: each warp takes one step
// at a time, with the lanes that are at the same site.
namespace warpscope::emulator {

/// Counts the block that has just run. With `listsRequests`, each of its requests goes into the report.
void replayBlock(Operation& launch, bool listsRequests);

/// Moves the counts so far into the report, as those of the last operation.
void reportCounts();

} // namespace warpscope::emulator
