#pragma once

#include "app/files/spectra/spectra.h"
#include "compute/core/progress.h"

#include <QMap>

// Reads raw spectra from optical coherence tomography (OCT). A line is one spectrum, and a frame is the lines
// of one B-scan. openSpectra() calls one of the readers below, which all return Spectra (spectra.h).
// curve_file.h reads the calibration data that goes with them.
namespace warpscope {

/// Detects the format from the content. Frames are read on demand where the format allows it.
Spectra openSpectra(const InputFile& file, const SpectraLayout& layout, const Progress& progress = {});

/// The files that have the folder's most common extension, in natural order (2 before 10).
QStringList frameFilesIn(const QString& folder);

Spectra openRawSpectra(const InputFile& file, const SpectraLayout& layout);
/// The array must be lines × samples, or frames × lines × samples.
Spectra openNpySpectra(const InputFile& file, const SpectraLayout& layout);
/// Reads `count` values of the layout's type. `first` is an index that counts from the end of the header.
Array readRawValues(const InputFile& file, const SpectraLayout& layout, qint64 first, qint64 count);

/// Opens the scanner's text format (one value per line) or a text matrix. A large file of plain numbers is
/// only indexed, and each frame is read on demand.
Spectra openTextSpectra(const InputFile& file, const SpectraLayout& layout, const Progress& progress);
/// The first values of a file that has one value per line. Returns a null array for any other text.
Array firstValuesOfColumn(const InputFile& file);

// MATLAB files, versions 5 to 7.3.
/// Opens the variable that `layout` names, or else the largest. Its axes are samples × lines (× frames).
Spectra openMatSpectra(const InputFile& file, const SpectraLayout& layout);
/// Every numeric row or column of at least two entries, by name.
QMap<QString, std::vector<double>> readMatVectors(const InputFile& file);
/// Throws InputError if a version 5 MATLAB file holds fewer values than it declares. matio would silently
/// leave the missing values uninitialised.
void checkMatSizes(const InputFile& file);

/// Opens a Thorlabs .oct file: the raw scan lines, the chirp, the mean background line and the pixel spacing.
Spectra openThorlabsSpectra(const InputFile& file, const SpectraLayout& layout);

} // namespace warpscope
