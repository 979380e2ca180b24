#pragma once

#include "compute/fingerprint/fingerprint.h"

// A simulated scanner and a simulated fingertip. No data from a real finger is used.
namespace warpscope::fingerprint {

inline constexpr int simulatedSamples = 2048;
/// The depth of one fringe across the whole detector.
inline constexpr double simulatedMicronsPerFringe = 3.6;

struct Fingertip {
    int frames = 128;
    int lines = 160;
    /// Between lines, and between frames.
    double pitchMicrons = 40;
    unsigned seed = 1;
    /// Scales the detector's noise.
    double noise = 1;
    /// Pressed against a plate, whose two faces reflect. The finger lifts off it towards the edges.
    bool coverGlass = false;
    /// How much deeper the last line lies than the first, in fringes; 0 to 300.
    double tilt = 0;
    /// A wet finger: its surface is a thin mirror whose phase is the same in every line. Subtracting the mean
    /// line then leaves strong streaks.
    bool isGlossy = false;

    /// Frames × lines × simulatedSamples of 12-bit counts: a whorl of ridges with a thin bright surface, a
    /// nearly dark epidermis with sweat ducts, and papillae with shadows between them. They have speckle, and
    /// are seen through a nonlinear spectrometer with dispersion.
    Array scan(const std::stop_token& stop = {}) const;

    /// What lies under one line. Depths are in fringes across the whole detector.
    struct Truth {
        /// 1 on a crest and −1 in a valley.
        double ridge = 0;
        /// 1 where the surface has lost its ridges.
        double wear = 0;
        /// 1 in the middle of a sweat duct.
        double duct = 0;
        double surface = 0;
        double junction = 0;
    };
    Truth truthAt(int frame, int line) const;
};

/// The index table that makes this crop of the simulated scanner's lines linear in wavenumber.
std::vector<double> simulatedCalibration(Crop crop, int points);
/// The φ that undoes its dispersion, for each entry of that table.
std::vector<double> simulatedDispersion(Crop crop, int points);
/// The number of B-scan bins of this crop per fringe across the whole detector.
double simulatedBinsPerFringe(Crop crop);

} // namespace warpscope::fingerprint
