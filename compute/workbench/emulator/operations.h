#pragma once

#include "compute/workbench/emulator/run_state.h"

// Launches, copies and fills: what interface.h offers to host code.
namespace warpscope::emulator {

/// See ElementWriter.
std::uint8_t busyShareOf(ThreadId thread);

} // namespace warpscope::emulator
