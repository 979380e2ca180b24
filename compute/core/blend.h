#pragma once

#include "compute/core/device.h"

namespace warpscope {

/// RGBA pixels, and where a frame lies on them.
struct Layer {
    /// Rows × columns × 4 bytes.
    Array pixels;
    /// The frame's top left corner, and the side of one of its pixels, in the layer's pixels.
    float left = 0;
    float top = 0;
    float step = 1;
};

/// Rows × columns × RGB bytes in host memory: each the mean of what it covers of `under`, with `over` (unless
/// it is null) faded in by `weight` where it reaches. The layers are in the same memory, and on the device
/// need their `stream`.
Array blendLayers(const Layer& under, const Layer& over, float weight, int columns, int rows,
                  const Stream& stream = {});

} // namespace warpscope
