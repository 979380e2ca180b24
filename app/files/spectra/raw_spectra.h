#pragma once

#include "app/files/spectra/spectra.h"

namespace warpscope {

/// A headerless file.
Spectra openRawSpectra(const InputFile& file, const SpectraLayout& layout);
/// Lines × samples or frames × lines × samples.
Spectra openNpySpectra(const InputFile& file, const SpectraLayout& layout);

/// `count` values of a raw file, from the `first` after its header, in the layout's type.
Array readRawValues(const InputFile& file, const SpectraLayout& layout, qint64 first, qint64 count);

} // namespace warpscope
