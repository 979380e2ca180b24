#pragma once

#include "app/files/spectra/spectra.h"
#include "compute/core/progress.h"

namespace warpscope {

/// Spectra in any form, told by content. Only what describes them is read now.
Spectra openSpectra(const InputFile& file, const SpectraLayout& layout, const Progress& progress = {});

/// A folder's frames: its files of the commonest extension, in natural order (2 before 10).
QStringList frameFilesIn(const QString& folder);

} // namespace warpscope
