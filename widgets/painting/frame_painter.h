#pragma once

#include "app/model/frame.h"

#include <QImage>

// widgets/painting draws with QPainter and needs no widget, so the window, films and reports share it.
// PaneLayout places a frame's panes, pane_overlay.h draws titles and marks over them, and paintFrame()
// combines both into an image. caption_painter.h draws captions, and diagram.h draws plots.
namespace warpscope {

/// Paints a frame as a canvas of that size would show it. The frame's textures must be in host memory.
QImage paintFrame(const Frame& frame, const Cameras& cameras, QSize size, double textScale);

/// Fills in a close-up's values and colours. May wait for the GPU.
void fillCloseUp(CloseUp& closeUp, const Picture& picture);

} // namespace warpscope
