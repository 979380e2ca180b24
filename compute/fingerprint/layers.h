#pragma once

#include "compute/core/workload.h"

// Finds the skin's surface and the dermal-epidermal junction in each line of a B-scan.
namespace warpscope::fingerprint {

/// What is found in one line. Depths are in bins, and bands are mean decibels. Where a line shows no skin,
/// all but the en-face band are NaN.
enum LineFinding {
    SurfaceDepth,
    JunctionDepth,
    SurfaceBand,
    JunctionBand,
    PoreBand,
    EnFaceBand,
    FindingsPerLine
};

struct LayerOptions {
    /// The junction is looked for this many bins beneath the surface.
    int thinnest = 20;
    int thickest = 300;
    /// The band of constant depth for the en-face view. It is clipped to the B-scan.
    int enFaceTop = 0;
    int enFaceThickness = 1 << 20;

    bool operator==(const LayerOptions&) const = default;
};

/// The depths that a B-scan needs for a search, and the most that it may have.
inline constexpr int fewestLayerDepths = 128;
inline constexpr int mostLayerDepths = 8192;

/// Throws InputError unless B-scans of this many depths can be searched so.
void checkLayerOptions(const LayerOptions& options, int depths);

/// `bscan` is one frame, lines × depths of decibels, in either memory. Output 0 is lines × FindingsPerLine.
Workload layersWorkload(const Array& bscan, const LayerOptions& options);

} // namespace warpscope::fingerprint
