#pragma once

#include "app/scenes/fingerprint/calibration_choice.h"

namespace warpscope {

/// All that the settings ask of the pipeline, for a B-scan of every depth.
struct Processing {
    fingerprint::Options options;
    Calibration calibration;
    /// What tuning came to, if it was asked for.
    std::optional<fingerprint::DispersionTerms> tuned;
    /// From line to line and from frame to frame, and from bin to bin; 0 where unknown.
    QSizeF pitchMicrons;
    double micronsPerBin = 0;
    QStringList notes;
};

Processing chooseProcessing(const Scan& scan, ScanCache& cache, const Settings& settings,
                            const WorkContext& context);

} // namespace warpscope
