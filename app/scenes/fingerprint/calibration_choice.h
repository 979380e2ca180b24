#pragma once

#include "app/scenes/fingerprint/scan.h"

namespace warpscope {

/// The crop and the index table that the settings come to.
struct Calibration {
    fingerprint::Crop crop;
    std::vector<double> table;
    /// "index", "position", "wavelength", "mirrors", "simulated" or "none".
    QString kind;
    /// What came with the table: from mirrors, or from the simulation.
    std::vector<double> dispersion;
    /// The recordings that it was derived from, if it was.
    std::vector<Array> mirrors;
    /// What was assumed, and what looks wrong.
    QStringList notes;
};

Calibration chooseCalibration(const Scan& scan, ScanCache& cache, const Settings& settings);
/// The table to hold against it, with as many entries.
std::vector<double> chooseComparison(const Scan& scan, ScanCache& cache, const Settings& settings,
                                     const Calibration& calibration);

/// Changes when the file does, for a Memo.
QString versionOf(const QString& path);

} // namespace warpscope
