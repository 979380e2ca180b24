#pragma once

#include "app/files/spectra/spectra.h"

namespace warpscope {

/// A Thorlabs .oct: its scan lines as raw counts, its chirp, its background lines' mean and its scale.
Spectra openThorlabsSpectra(const InputFile& file, const SpectraLayout& layout);

} // namespace warpscope
