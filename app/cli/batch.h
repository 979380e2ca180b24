#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

namespace warpscope {

/// Whether there are several inputs, a folder that the scene does not read as one, or an output name with {}.
bool isBatch(const SceneArguments& parsed);

/// Runs every input with the same settings, and continues after a failure. Returns the exit status.
int runBatch(const SceneArguments& parsed, const Console& console);

} // namespace warpscope
