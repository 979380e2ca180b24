#pragma once

#include "app/files/spectra/spectra.h"
#include "compute/core/progress.h"

// Reads raw spectra from optical coherence tomography (OCT). A line is one spectrum, and a frame is the lines
// of one B-scan. openSpectra() calls raw_spectra.h, text_spectra.h, mat_file.h or thorlabs_file.h, which all
// return Spectra (spectra.h). curve_file.h reads the calibration data that goes with them.
namespace warpscope {

/// Detects the format from the content. Frames are read on demand where the format allows it.
Spectra openSpectra(const InputFile& file, const SpectraLayout& layout, const Progress& progress = {});

/// The files that have the folder's most common extension, in natural order (2 before 10).
QStringList frameFilesIn(const QString& folder);

} // namespace warpscope
