#pragma once

#include "app/files/input_file.h"

#include <vector>

class QIODevice;

// One number for each pixel or point: a calibration, a dispersion or a background.
namespace warpscope {

/// Says which curve is meant, in a file that holds several.
enum class CurveRole { Calibration, Dispersion, Background };

/// From raw little-endian float32 or float64, text, CSV, JSON, .npy, .mat or OCTproZ's settings, whose
/// polynomials are given `points` entries. Every entry is finite.
std::vector<double> readCurve(const InputFile& file, CurveRole role, int points);

/// By extension: float32 for .bin as the scanner reads it, OCTproZ's .csv, .npy, or one value a line.
void writeCurve(const std::vector<double>& curve, const QString& extension, QIODevice& device);

} // namespace warpscope
