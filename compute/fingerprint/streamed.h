#pragma once

#include "compute/fingerprint/skin/prints.h"
#include "compute/fingerprint/volume.h"

// Whole volumes as workloads, so that they can be timed and compared. Reading, transfers and kernels overlap,
// so a variant's time includes them all.
namespace warpscope::fingerprint {

/// From a volume to its B-scans in ordinary host memory.
Workload streamedBscansWorkload(const Volume& volume, const Pipeline& pipeline);
/// The same to an output for each of `prints`.
Workload streamedPrintsWorkload(const Volume& volume, const Pipeline& pipeline, const LayerOptions& layers,
                                const PrintOptions& printing,
                                const std::vector<Print>& prints = {Print::Surface, Print::Internal});

} // namespace warpscope::fingerprint
