#pragma once

#include "compute/core/workload.h"

// Finds the skin's surface and the dermal-epidermal junction in a B-scan. layer_search.h lists the stages.
// surfaces.h joins the frames of a volume, and prints.h makes fingerprints from them.
namespace warpscope::fingerprint {

/// What is found in one line. Depths are in the B-scan's own bins, and bands are means of its values. A layer
/// that was not found has NaN for its depth and its bands.
enum LineFinding {
    SurfaceDepth,
    JunctionDepth,
    /// The face of a cover glass that is nearer to the skin.
    GlassDepth,
    /// From 0 to 1. It is 0 where there is no skin, and 1 where both layers stand well above the noise.
    Confidence,
    SurfaceBand,
    JunctionBand,
    PoreBand,
    /// NaN only in a frame that was not processed.
    EnFaceBand,
    FindingsPerLine
};

/// How a B-scan is stored.
struct Orientation {
    /// The air is at the last bin.
    bool depthRunsUp = false;
    /// Strong echoes are low values.
    bool isInverted = false;

    bool operator==(const Orientation&) const = default;
};

struct LayerOptions {
    /// The junction is looked for this many bins beneath the surface.
    int thinnest = 20;
    int thickest = 300;
    /// The band of constant depth for the en-face view. It is clipped to the B-scan.
    int enFaceTop = 0;
    int enFaceThickness = 1 << 20;
    /// Whether a thin, smooth, bright line counts as a cover glass.
    bool looksForGlass = true;
    Orientation orientation;

    bool operator==(const LayerOptions&) const = default;
};

/// The depths that a B-scan needs for a search, and the most that it may have.
inline constexpr int fewestLayerDepths = 64;
inline constexpr int mostLayerDepths = 8192;

/// Throws InputError unless B-scans of this many depths can be searched so.
void checkLayerOptions(const LayerOptions& options, int depths);

/// `bscan` is one frame, lines × depths of float32 on any scale, in either memory. Output 0 is
/// lines × FindingsPerLine.
Workload layersWorkload(const Array& bscan, const LayerOptions& options);

/// The candidate in which these B-scans look most like skin. The first wins unless another is clearly better.
Orientation likeliestOrientation(const std::vector<Array>& bscans, LayerOptions options,
                                 const std::vector<Orientation>& candidates, const std::stop_token& stop);

} // namespace warpscope::fingerprint
