#pragma once

#include "app/scenes/fingerprint/scan.h"

namespace warpscope {

/// The crop and the resampling index table that result from the settings.
struct Calibration {
    fingerprint::Crop crop;
    std::vector<double> table;
    /// "index", "position", "wavelength", "mirrors", "simulated" or "none".
    QString kind;
    /// The dispersion phase, if the table came from mirrors or from the simulation.
    std::vector<double> dispersion;
    /// The mirror recordings that the table was derived from, if any.
    std::vector<Array> mirrors;
    /// Assumptions and warnings, for the user.
    QStringList notes;
};

Calibration chooseCalibration(const Scan& scan, ScanCache& cache, const Settings& settings);
/// The table to compare `calibration` with. It has the same number of entries.
std::vector<double> chooseComparison(const Scan& scan, ScanCache& cache, const Settings& settings,
                                     const Calibration& calibration);

/// A cache key that changes when the file is modified.
QString versionOf(const QString& path);

} // namespace warpscope
