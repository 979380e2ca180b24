#pragma once

#include "app/files/spectra/spectra.h"

class QIODevice;

// The files of OCTproZ, an open-source program for live OCT processing.
namespace warpscope {

/// The contents of settings.ini. Each polynomial is in t from 0 to 1, and is empty if the file has none.
struct OctprozSettings {
    std::vector<double> resampling;
    std::vector<double> dispersion;
    /// The layout of the raw file that OCTproZ's "Virtual OCT System" reads.
    std::optional<SpectraLayout> layout;
};

/// Returns nullopt if the file does not hold OCTproZ settings.
std::optional<OctprozSettings> readOctprozSettings(const InputFile& file);
/// Writes a header line, then one "index;value" line per entry.
void writeOctprozCurve(const std::vector<double>& curve, QIODevice& device);

} // namespace warpscope
