#pragma once

#include "compute/core/workload.h"

#include <array>
#include <optional>

// Restores an image whose rows were each rotated, as in Python Challenge level 16. A row's start is found
// from an exact marker (rows.h), from a blurred marker (near_marker.h), or without a marker by the Viterbi
// algorithm (estimate.h). rotation.cpp then rotates the rows back.
// An image is a uint8 or uint16 host array, H×W or H×W×C. Alpha (the last of 2 or 4 channels) moves with its
// pixel but is never compared.
namespace warpscope::unscramble {

/// A pixel's samples: an index or grey level in the first, or red, green and blue.
using Marker = std::array<std::uint16_t, 3>;

inline constexpr std::int32_t noMarker = -1;

/// Output 0 is the image with each row rotated left until its marker run starts in column 0. Output 1 (int32)
/// is where each row's run started, or noMarker. The longest run counts, then the first; one that wraps
/// starts at its part on the right. A `progress` below 1 moves each row that share of the shorter way round.
Workload unscrambleWorkload(const Array& image, const Marker& marker, double progress = 1);

// In the next two, the search reads `colours`: the image itself, or a palette image's colours.

/// Like unscrambleWorkload(), for a marker that is only within `tolerance` levels out of 255, as after JPEG.
Workload nearMarkerWorkload(const Array& image, const Array& colours, const Marker& marker, int tolerance);

/// Like unscrambleWorkload(), but the starts are estimated from the picture. Output 2 (float32) is each row's
/// confidence, from 0 to 1.
Workload estimateWorkload(const Array& image, const Array& colours);

/// Output 0 is the image with each row rotated left by its entry of `starts` (int32, below the width;
/// noMarker counts as 0).
Workload rotationWorkload(const Array& image, const Array& starts, double progress = 1);

Marker markerAt(const Array& image, int x, int y);

struct MarkerGuess {
    Marker marker{};
    /// The share of rows with exactly one run of it.
    double score = 0;
};

/// Returns the marker with the best score, among those for which `accept` (if given) returns true.
std::optional<MarkerGuess> guessMarker(const Array& image,
                                       const std::function<bool(const Marker&)>& accept = {});

} // namespace warpscope::unscramble
