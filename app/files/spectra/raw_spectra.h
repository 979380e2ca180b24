#pragma once

#include "app/files/spectra/spectra.h"

namespace warpscope {

Spectra openRawSpectra(const InputFile& file, const SpectraLayout& layout);
/// The array must be lines × samples, or frames × lines × samples.
Spectra openNpySpectra(const InputFile& file, const SpectraLayout& layout);

/// Reads `count` values of the layout's type. `first` is an index that counts from the end of the header.
Array readRawValues(const InputFile& file, const SpectraLayout& layout, qint64 first, qint64 count);

} // namespace warpscope
