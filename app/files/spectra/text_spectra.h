#pragma once

#include "app/files/spectra/spectra.h"
#include "compute/core/progress.h"

namespace warpscope {

/// Opens the scanner's text format (one value per line) or a text matrix. A large file of plain numbers is
/// only indexed, and each frame is read on demand.
Spectra openTextSpectra(const InputFile& file, const SpectraLayout& layout, const Progress& progress);

/// The first values of a file that has one value per line. Returns a null array for any other text.
Array firstValuesOfColumn(const InputFile& file);

} // namespace warpscope
