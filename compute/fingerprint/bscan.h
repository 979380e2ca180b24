#pragma once

#include "compute/fingerprint/fingerprint.h"

#include <optional>

namespace warpscope::fingerprint {

/// How many times each line, and each frame, was recorded.
struct Averaging {
    int lines = 1;
    int frames = 1;

    bool operator==(const Averaging&) const = default;
};

/// From a recorded frame to its B-scan. The frame is lines × samples, with all its repeats one after another.
struct Pipeline {
    /// Empty if the frames are finished B-scans.
    std::optional<Options> spectra;
    /// Spectra are averaged as amplitudes after the FFT, because their phases differ.
    Averaging averaging;

    bool operator==(const Pipeline&) const = default;
};

/// Like spectraWorkload() for one frame. Finished B-scans become float32.
Workload bscanWorkload(const Array& frame, const Pipeline& pipeline);

} // namespace warpscope::fingerprint
