#pragma once

#include "app/scenes/fingerprint/calibration_choice.h"

namespace warpscope {

/// The pipeline options that result from the settings, for a full-depth B-scan.
struct Processing {
    fingerprint::Options options;
    Calibration calibration;
    /// The result of dispersion tuning, if it was requested.
    std::optional<fingerprint::DispersionTerms> tuned;
    /// The line pitch (width) and frame pitch (height). These and micronsPerBin are 0 if unknown.
    QSizeF pitchMicrons;
    double micronsPerBin = 0;
    QStringList notes;
};

Processing chooseProcessing(const Scan& scan, ScanCache& cache, const Settings& settings,
                            const WorkContext& context);

} // namespace warpscope
