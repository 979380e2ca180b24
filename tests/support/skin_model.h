#pragma once

#include "compute/fingerprint/skin/layers.h"

namespace warpscope::test {

/// A second simulation of skin, which shares no code with the product's. It makes B-scans in decibels
/// directly, from complex echoes. Lengths are in bins and lines, and amplitudes are relative to the noise.
struct SkinModel {
    int frames = 24;
    int lines = 300;
    int depths = 400;
    double ridgePeriod = 14;
    double top = 100;
    double tilt = 0;
    double curvature = 40;
    double thickness = 60;
    double relief = 4;
    double junctionRelief = 7;
    double surface = 30;
    double epidermis = 1.5;
    double dermis = 6;
    /// A thin reflector at the junction.
    double sheet = 0;
    /// How much brighter a ridge is than the mean.
    double brightening = 0;
    /// The surface has one phase everywhere, and the mean line is subtracted.
    bool hasStreaks = false;
    /// With two faces. The finger lifts off it in the last 30% of the lines.
    double glass = 0;
    /// There is only air from this line on.
    int endOfSkin = 1 << 30;

    double ridgeAt(int frame, int line) const;
    double glassAt(int line) const;
    double surfaceAt(int frame, int line) const;
    double junctionAt(int frame, int line) const;
    /// Frames × lines × depths.
    Array bscans() const;
    /// The correlation of a frames × lines map with the ridges.
    double agreementOf(const Array& print) const;
};

/// The joined findings of frames × lines × depths.
Array findingsOf(const Array& bscans, Processor processor, const fingerprint::LayerOptions& options = {});

} // namespace warpscope::test
