#pragma once

#include "app/model/frame.h"

#include <QImage>

namespace warpscope {

/// A frame whose textures are host pixels, as a canvas of that size would show it. It needs no widget.
QImage paintFrame(const Frame& frame, const Cameras& cameras, QSize size, double textScale);

/// Gives a close-up its values and colours. May wait for the GPU.
void fillCloseUp(CloseUp& closeUp, const Picture& picture);

} // namespace warpscope
