#pragma once

#include "compute/fingerprint/fingerprint.h"

// A simulated spectrometer looking at a cross-section of a fingertip. No real finger went into it.
namespace warpscope::fingerprint {

inline constexpr int simulatedSamples = 2048;

/// lines × simulatedSamples of 12-bit counts (uint16): a curved, ridged surface, the junction under it, sweat
/// ducts, speckle and shot noise. The same seed gives the same frame.
Array simulateCrossSection(int lines, unsigned seed);

/// The index table that makes this crop of the simulated spectrometer's lines linear in wavenumber.
std::vector<double> simulatedCalibration(Crop crop, int points);

/// The simulated surface's depth in one line, in B-scan bins of this crop.
double simulatedSurfaceDepth(int line, int lines, Crop crop);

} // namespace warpscope::fingerprint
