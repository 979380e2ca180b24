#include "widgets/pane_overlay.h"

#include "widgets/theme.h"

#include <QPainter>

namespace warpscope {
namespace {

QRectF grownTo(const QRectF& area, double side) {
    const double across = area.width() < side && area.height() < side ? (side - area.width()) / 2 : 0;
    const double down = across > 0 ? (side - area.height()) / 2 : 0;
    return area.adjusted(-across, -down, across, down);
}

// A dark rim keeps the line visible on any picture.
void drawBox(QPainter& painter, const QRectF& area, const QColor& colour) {
    for (const auto& [shade, width] : {std::pair(QColor(0, 0, 0, 150), 3), std::pair(colour, 1)}) {
        painter.setPen(QPen(shade, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(area);
    }
}

void drawHandle(QPainter& painter, double x, const QRectF& visible) {
    painter.fillRect(QRectF(x - 1, visible.top(), 2, visible.height()), theme::accent);
    const QRectF grip(x - 4, visible.center().y() - 16, 8, 32);
    painter.fillRect(grip, theme::accent);
    painter.fillRect(grip.adjusted(3, 8, -3, -8), theme::canvas);
}

} // namespace

void drawTitles(QPainter& painter, const PaneLayout& layout, const std::vector<Pane>& panes) {
    painter.setPen(theme::muted);
    for (int pane = 0; pane < layout.paneCount(); ++pane) {
        const QRectF area = layout.box(pane).title;
        const QString title = painter.fontMetrics().elidedText(panes[pane].title, Qt::ElideRight,
                                                               static_cast<int>(area.width()));
        painter.drawText(area, Qt::AlignLeft | Qt::AlignVCenter, title);
    }
}

void drawMarks(QPainter& painter, const PaneLayout& layout, const std::vector<Mark>& marks) {
    for (const Mark& mark : marks) {
        if (mark.pane >= layout.paneCount())
            continue;
        const PaneLayout::Box box = layout.box(mark.pane);
        const QRectF area = box.toCanvas(mark.area);
        painter.setClipRect(box.viewport);
        switch (mark.style) {
        case Mark::Style::Outline:
            drawBox(painter, grownTo(area, 9), theme::accent);
            break;
        case Mark::Style::Highlight:
            drawBox(painter, grownTo(area.width() > 8 ? area.adjusted(2, 2, -2, -2) : area, 3),
                    theme::warning);
            break;
        case Mark::Style::Dim:
            painter.fillRect(area, QColor(0, 0, 0, 140));
            break;
        case Mark::Style::Guide:
            painter.setPen(QColor(theme::warning.red(), theme::warning.green(), theme::warning.blue(), 120));
            painter.drawLine(area.topLeft(), area.bottomRight());
            break;
        case Mark::Style::Handle:
            drawHandle(painter, area.left(), box.picture & box.viewport);
            break;
        }
    }
    painter.setClipping(false);
}

} // namespace warpscope
