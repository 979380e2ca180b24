#pragma once

#include "app/files/spectra/spectra.h"
#include "compute/core/progress.h"

namespace warpscope {

/// Scanner text (one value a line) or a text matrix. A large, plain file is only indexed, and each frame is
/// read when it is needed.
Spectra openTextSpectra(const InputFile& file, const SpectraLayout& layout, const Progress& progress);

/// The first values of a file with one a line; null for other text.
Array firstValuesOfColumn(const InputFile& file);

} // namespace warpscope
