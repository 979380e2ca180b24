#include "widgets/pane_overlay.h"

#include "widgets/theme.h"

#include <QPainter>

#include <cmath>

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

// Of 1, 2 or 5 times a power of ten, with its length written at its end.
void drawScaleBar(QPainter& painter, QPointF start, QPointF direction, double micronsPerPoint) {
    const double longest = 100 * micronsPerPoint;
    const double power = std::pow(10, std::floor(std::log10(longest)));
    const double microns = power * (longest >= 5 * power ? 5 : longest >= 2 * power ? 2 : 1);
    const QPointF end = start + direction * (microns / micronsPerPoint);
    const QRectF bar = QRectF(start, end).normalized().adjusted(-1, -1, 1, 1);
    const QString text =
        microns >= 1000 ? QString("%1 mm").arg(microns / 1000) : QString("%1 µm").arg(microns);
    const QRectF label(end + QPointF(5, direction.y() < 0 ? -2 : -9),
                       QSizeF(painter.fontMetrics().horizontalAdvance(text) + 8, 18));
    const QColor shade(0, 0, 0, 180);
    painter.fillRect(bar.adjusted(-2, -2, 2, 2), shade);
    painter.fillRect(bar, Qt::white);
    painter.fillRect(label, shade);
    painter.setPen(theme::text);
    painter.drawText(label, Qt::AlignCenter, text);
}

} // namespace

void drawTitles(QPainter& painter, const PaneLayout& layout, const std::vector<Pane>& panes) {
    painter.setPen(theme::muted);
    for (int pane = 0; pane < layout.paneCount(); ++pane) {
        const QRectF area = layout.box(pane).title;
        const QString title = painter.fontMetrics().elidedText(panes[pane].title, Qt::ElideRight,
                                                               static_cast<int>(area.width()));
        painter.drawText(area, (panes[pane].wipe ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter, title);
    }
}

void drawScaleBars(QPainter& painter, const PaneLayout& layout, const std::vector<Pane>& panes) {
    for (int pane = 0; pane < layout.paneCount(); ++pane) {
        const PaneLayout::Box box = layout.box(pane);
        const QRectF visible = box.picture & box.viewport;
        const QSizeF pixel = box.toCanvas({0, 0, 1, 1}).size();
        const QSizeF microns = panes[pane].micronsPerPixel;
        const QPointF corner = visible.bottomLeft() + QPointF(12, -12);
        if (panes[pane].wipe || visible.width() < 140 || visible.height() < 90)
            continue;
        if (microns.width() > 0)
            drawScaleBar(painter, corner, {1, 0}, microns.width() / pixel.width());
        if (microns.height() > 0 && panes[pane].stretch)
            drawScaleBar(painter, corner, {0, -1}, microns.height() / pixel.height());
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
        case Mark::Style::Blank:
            painter.fillRect(area.adjusted(-1, -1, 1, 1), theme::canvas);
            break;
        case Mark::Style::Dots: {
            QList<QPointF> points = mark.points;
            for (QPointF& point : points)
                point = box.toCanvas({point, QSizeF()}).topLeft();
            painter.setPen(QPen(mark.colour, 2));
            painter.drawPoints(points);
            break;
        }
        case Mark::Style::Label:
            painter.setPen(mark.colour);
            if (area.height() >= painter.fontMetrics().height())
                painter.drawText(area, Qt::AlignCenter,
                                 painter.fontMetrics().elidedText(mark.text, Qt::ElideRight,
                                                                  static_cast<int>(area.width())));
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
