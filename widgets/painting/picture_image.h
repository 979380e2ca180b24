#pragma once

#include "compute/core/array.h"

#include <QImage>

namespace warpscope {

/// Rows × columns × RGBA bytes in host memory, shared and not copied.
inline QImage imageOf(const Array& pixels) {
    const auto* bytes = pixels.data<std::uint8_t>();
    return {bytes,
            static_cast<int>(pixels.extent(1)),
            static_cast<int>(pixels.extent(0)),
            QImage::Format_RGBA8888,
            [](void* kept) { delete static_cast<Array*>(kept); },
            new Array(pixels)};
}

} // namespace warpscope
