#pragma once

#include "app/scenes/fingerprint/scan_cache.h"
#include "compute/fingerprint/mirror.h"

namespace warpscope {

/// The columns that the scanner's own software reads when its range is set to 300 to 1800.
constexpr fingerprint::Crop scannerCrop{299, 1799};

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
    /// The samples in which both mirrors have a clear fringe. The table reads only those.
    fingerprint::Crop usable;
    /// Assumptions and warnings, for the user.
    QStringList notes;
};

/// The pipeline options that result from the settings, for a full-depth B-scan.
struct Processing {
    /// Unused for finished B-scans.
    fingerprint::Options options;
    bool takesSpectra = true;
    fingerprint::Averaging averaging;
    /// The depths of a B-scan that hold measurements.
    int depths = 0;
    fingerprint::Orientation orientation;
    Calibration calibration;
    /// The result of dispersion tuning, if it was requested.
    std::optional<fingerprint::DispersionTerms> tuned;
    /// The line pitch (width) and frame pitch (height). These and micronsPerBin are 0 if unknown.
    QSizeF pitchMicrons;
    double micronsPerBin = 0;
    QStringList notes;

    fingerprint::Pipeline pipelineWith(const fingerprint::Options& spectra) const {
        return {takesSpectra ? std::optional(spectra) : std::nullopt, averaging};
    }
};

Processing chooseProcessing(const Scan& scan, ScanCache& cache, const Settings& settings,
                            const WorkContext& context);
fingerprint::LayerOptions layerOptionsIn(const Settings& settings, fingerprint::Orientation orientation);
void chooseBackground(const Scan& scan, ScanCache& cache, const Settings& settings, Processing& processing);
Calibration chooseCalibration(const Scan& scan, ScanCache& cache, const Settings& settings);
/// The table to compare `calibration` with. It has the same number of entries.
std::vector<double> chooseComparison(const Scan& scan, ScanCache& cache, const Settings& settings,
                                     const Calibration& calibration);

/// A cache key that changes when the file is modified.
QString versionOf(const QString& path);
/// readCurve(), unless `memo` has this version of the file. Errors name the file.
StoredCurve cachedCurve(Memo<QString, StoredCurve>& memo, const QString& path, const Settings& settings,
                        CurveRole role, int length);

} // namespace warpscope
