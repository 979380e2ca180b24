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
/// A ridge is higher than its surroundings, or reflects more. The print adds both in decibels: the band that
/// follows the layer, and the effect of its height on a band of constant depth. Ridges and pores are
/// positive. The print is 0 where there is no skin, and NaN in a frame that was not processed.
Array developPrint(const Array& findings, Print print, Surroundings surroundings);

} // namespace warpscope::fingerprint
