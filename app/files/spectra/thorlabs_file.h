#pragma once

#include "app/files/spectra/spectra.h"

namespace warpscope {

/// Opens a Thorlabs .oct file: the raw scan lines, the chirp, the mean background line and the pixel spacing.
Spectra openThorlabsSpectra(const InputFile& file, const SpectraLayout& layout);

} // namespace warpscope
