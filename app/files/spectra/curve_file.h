#pragma once

#include "app/files/input_file.h"
#include "app/files/spectra/curve_names.h"

#include <vector>

class QIODevice;

// A curve has one number per pixel or point. It is a calibration, a dispersion or a background.
namespace warpscope {

struct StoredCurve {
    /// All are finite.
    std::vector<double> values;
    /// For a calibration, "index" or "position" if the file says which it is. Otherwise empty.
    QString kind;
    /// It is an index table from OCTproZ's settings, limited to the line as OCTproZ does.
    bool isFromOctproz = false;
    /// The file has other columns, or a matrix, so it may be spectra.
    bool isBesideSpectra = false;
    /// What was chosen or skipped.
    QStringList notes;
};

/// Reads raw little-endian float32 or float64, text, CSV, JSON, .npy, .npz, .mat, HDF5, OCTproZ settings or a
/// Thorlabs chirp. `file.array` picks one of several. An OCTproZ polynomial is evaluated at `points`
/// positions.
StoredCurve readCurve(const InputFile& file, CurveRole role, int points);

/// `extension` selects the format: bin (the scanner's float32), csv (OCTproZ), npy, or one value per line.
void writeCurve(const std::vector<double>& curve, const QString& extension, QIODevice& device);

} // namespace warpscope
