#pragma once

#include "compute/timing/comparison.h"

namespace warpscope {

/// What a variant left when it ran in another process, as a user's kernel does. It cannot be run again here.
struct FinishedRun {
    /// One for each of the workload's outputs, in host memory.
    std::vector<Array> outputs;
    /// With the GPU's cache warm, and flushed before each run. Empty if it ran only in the emulator.
    std::optional<VariantTiming> warm;
    std::optional<VariantTiming> cold;
    std::string sourceText;
};

} // namespace warpscope
