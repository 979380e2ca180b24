#pragma once

#include "compute/fingerprint/fingerprint.h"
#include "compute/fingerprint/prints.h"

// Whole volumes as workloads, so that they can be timed and compared.
namespace warpscope::fingerprint {

/// From a volume in ordinary host memory to its B-scans there, transfers and all.
Workload streamedBscansWorkload(const Array& spectra, const Options& options);
/// The same to the surface print and the internal one.
Workload streamedPrintsWorkload(const Array& spectra, const Options& options, Surroundings surroundings);

} // namespace warpscope::fingerprint
