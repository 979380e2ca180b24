#pragma once

#include "app/files/input_file.h"

#include <vector>

class QIODevice;

// A curve has one number per pixel or point. It is a calibration, a dispersion or a background.
namespace warpscope {

/// Selects the curve to read from a file that holds several.
enum class CurveRole { Calibration, Dispersion, Background };

/// Reads raw little-endian float32 or float64, text, CSV, JSON, .npy, .mat or OCTproZ settings. An OCTproZ
/// polynomial is evaluated at `points` positions. Every entry of the result is finite.
std::vector<double> readCurve(const InputFile& file, CurveRole role, int points);

/// `extension` selects the format: bin (the scanner's float32), csv (OCTproZ), npy, or one value per line.
void writeCurve(const std::vector<double>& curve, const QString& extension, QIODevice& device);

} // namespace warpscope
