#pragma once

#include "app/model/frame.h"
#include "compute/core/array.h"

#include <QImage>

// widgets/painting draws with QPainter and needs no widget, so the window, films and reports share it.
// PaneLayout places a frame's panes, pane_overlay.h draws titles and marks over them, and paintFrame()
// combines both into an image. caption_painter.h draws captions, and diagram.h draws plots.
namespace warpscope {

/// Paints a frame as a canvas of that size would show it. The frame's textures must be in host memory.
QImage paintFrame(const Frame& frame, const Cameras& cameras, QSize size, double textScale);

/// Fills in a close-up's values and colours. May wait for the GPU.
void fillCloseUp(CloseUp& closeUp, const Picture& picture);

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
