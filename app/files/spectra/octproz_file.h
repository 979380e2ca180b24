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

    // OCTproZ's switches. A polynomial without its switch applies.
    bool resamples = true;
    bool compensatesDispersion = true;
    /// The file that replaces the resampling polynomial, as the settings name it. Empty if it is switched
    /// off.
    std::optional<QString> customCurve;
    /// The samples have 12 bits, in the high bits.
    bool shiftsBits = false;
    /// About other switches that are on, but that Warpscope does not take from this file.
    QStringList notes;
};

/// Where the custom curve is on this machine: at its own path, or else beside the settings. Empty if it is in
/// neither place.
QString findCustomCurve(const OctprozSettings& settings, const QString& settingsPath);

/// Returns nullopt if the file does not hold OCTproZ settings.
std::optional<OctprozSettings> readOctprozSettings(const InputFile& file);
/// Writes a header line, then one "index;value" line per entry.
void writeOctprozCurve(const std::vector<double>& curve, QIODevice& device);

} // namespace warpscope
