#pragma once

#include "app/scenes/scene.h"
#include "compute/fingerprint/fingerprint.h"

namespace warpscope {

/// Spectra with their calibration.
struct Scan : Document {
    Array spectra;
    ValueRange range;
    bool simulated = false;
    /// Empty without a calibration file.
    std::vector<double> table;
    QString tablePath;
    QStringList notes;

    int samples() const { return static_cast<int>(spectra.extent(-1)); }
    int linesPerFrame() const { return static_cast<int>(spectra.extent(-2)); }
    int frames() const { return spectra.rank() == 3 ? static_cast<int>(spectra.extent(0)) : 1; }
    /// The narrowest crop that the calibration file can be read from.
    int narrowestCrop() const;
};

std::shared_ptr<const Scan> openScan(const InputFile* input, const Settings& settings);

/// The crop and the table for these settings. What had to be assumed goes into `notes`.
fingerprint::Options chooseResampling(const Scan& scan, const Settings& settings, QStringList& notes);

} // namespace warpscope
