#pragma once

#include "compute/core/device.h"

namespace warpscope {

/// An RGBA image, and the position of the output frame within it.
struct Layer {
    /// Rows × columns × 4 bytes.
    Array pixels;
    /// The frame's top left corner, and the side of one of its pixels, in the layer's pixels.
    float left = 0;
    float top = 0;
    float step = 1;
};

/// Returns rows × columns × RGB bytes in host memory: `under` resampled by a box filter, cross-faded by
/// `weight` to `over` (unless null) where that covers the frame. Both layers must be in the same memory; on
/// the device they need their `stream`.
Array blendLayers(const Layer& under, const Layer& over, float weight, int columns, int rows,
                  const Stream& stream = {});

} // namespace warpscope
