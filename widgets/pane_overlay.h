#pragma once

#include "widgets/pane_layout.h"

class QPainter;

// What is drawn over the pictures. Any paint device will do.
namespace warpscope {

void drawTitles(QPainter& painter, const PaneLayout& layout, const std::vector<Pane>& panes);

void drawScaleBars(QPainter& painter, const PaneLayout& layout, const std::vector<Pane>& panes);
void drawMarks(QPainter& painter, const PaneLayout& layout, const std::vector<Mark>& marks);

} // namespace warpscope
