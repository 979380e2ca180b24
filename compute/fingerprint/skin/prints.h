#pragma once

#include "compute/fingerprint/skin/layers.h"

#include <optional>

namespace warpscope::fingerprint {

enum class Print { Surface, Internal, Pores };

struct PrintOptions {
    /// How far a place is compared with its surroundings: a little over a ridge's width.
    int surroundingLines = 16;
    int surroundingFrames = 16;
    /// The standard deviations of the blur that reduces speckle.
    double blurLines = 0.7;
    double blurFrames = 0.7;
    /// For joinFrames(). Without a value it is estimated.
    std::optional<int> twoWayShift = 0;
    bool depthRunsUp = false;

    bool operator==(const PrintOptions&) const = default;
};

/// A print, frames × lines, from a volume's joined findings, frames × lines × FindingsPerLine.
///
/// A ridge is higher than its surroundings, and it may be brighter or darker. The print adds both cues, each
/// by how little noise it has, and is in standard deviations. The pores are in the B-scan's unit. Ridges and
/// pores are positive. A print is 0 where its layer was not found, and NaN in a frame that was not processed.
Array developPrint(const Array& findings, Print print, const PrintOptions& options);

/// The en-face band, smoothed over three lines.
Array developEnFace(const Array& findings);

} // namespace warpscope::fingerprint
