#pragma once

#include "compute/fingerprint/layers.h"

namespace warpscope::fingerprint {

enum class Print { Surface, Internal, Pores };

/// How far, in lines and in frames, a place is compared with its surroundings: a little over a ridge's width.
struct Surroundings {
    int lines = 0;
    int frames = 0;
};

/// A print, frames × lines, from a volume's findings, frames × lines × FindingsPerLine.
///
/// A ridge stands higher than its surroundings, or reflects more. The print adds the two: the decibels of the
/// band that follows the layer, and those that its height would bring into a level band. Ridges and pores are
/// positive. Where there is no skin it is 0, and in a frame that was not processed NaN.
Array developPrint(const Array& findings, Print print, Surroundings surroundings);

} // namespace warpscope::fingerprint
