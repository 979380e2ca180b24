#pragma once

#include "app/files/spectra/spectra.h"

class QIODevice;

// The files of OCTproZ, an open program for live OCT.
namespace warpscope {

/// What its settings.ini says. Polynomials run over t from 0 to 1, and are empty where it has none.
struct OctprozSettings {
    std::vector<double> resampling;
    std::vector<double> dispersion;
    /// Of its virtual system's raw file.
    std::optional<SpectraLayout> layout;
};

/// Nothing for a file of another kind.
std::optional<OctprozSettings> readOctprozSettings(const InputFile& file);
/// A header line, then number;value.
void writeOctprozCurve(const std::vector<double>& curve, QIODevice& device);

} // namespace warpscope
