#pragma once

#include "widgets/painting/pane_layout.h"

class QPainter;

// What is drawn over the pictures. Any paint device will do.
namespace warpscope {

/// Titles, colour bars, the frame's marks and scale bars.
void drawOverlay(QPainter& painter, const PaneLayout& layout, const Frame& frame);
/// Each value inside its pixel, where it fits.
void drawValues(QPainter& painter, const PaneLayout& layout, const Pane& pane, const CloseUp& closeUp);
/// A ramp's colours from left to right.
void drawRamp(QPainter& painter, const QRectF& area, const Array& palette);
void drawMarks(QPainter& painter, const PaneLayout& layout, const std::vector<Mark>& marks);

} // namespace warpscope
