#pragma once

#include "compute/fingerprint/skin/layers.h"
#include "compute/fingerprint/skin/map_filters.h"

// Joins the paths of single frames into surfaces. `findings` is frames × lines × FindingsPerLine.
namespace warpscope::fingerprint {

/// By how many lines the odd frames lie to the right of the even ones, as in a two-way scan whose mirror
/// lags.
int estimateTwoWayShift(const Array& findings);

/// The recorded line that belongs at this place, once that shift is undone.
inline std::int64_t recordedLine(std::int64_t frame, std::int64_t line, std::int64_t lines, int shift) {
    return std::clamp<std::int64_t>(line + frame % 2 * shift, 0, lines - 1);
}

/// Undoes the shift. Then, where neighbouring frames show the same skin, each depth is the median of up to
/// five.
Array joinFrames(const Array& findings, int shift);

Map mapOf(const Array& findings, LineFinding finding);

} // namespace warpscope::fingerprint
