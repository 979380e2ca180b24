#pragma once

#include "app/files/spectra/spectra.h"

#include <map>

// MATLAB files, versions 5 to 7.3.
namespace warpscope {

/// Opens the variable that `layout` names, or else the largest. Its axes are samples × lines (× frames).
Spectra openMatSpectra(const InputFile& file, const SpectraLayout& layout);

/// Every numeric row or column of at least two entries, by name.
std::map<QString, std::vector<double>> readMatVectors(const InputFile& file);

} // namespace warpscope
