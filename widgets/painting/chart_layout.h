#pragma once

#include "app/model/chart.h"

#include <QRectF>

namespace warpscope {

/// A chart as lines and text, in pixels. Text widths are estimated, so no font and no QGuiApplication is
/// needed.
struct ChartLayout {
    static constexpr int fontPixels = 11;

    struct Stroke {
        QList<QPointF> points;
        QColor colour;
        /// 0 means one device pixel. For dots, this is the diameter.
        double width = 1;
        Trace::Style style = Trace::Style::Line;
    };
    struct Label {
        QString text;
        QRectF box;
        Qt::AlignmentFlag alignment;
        QColor colour;
    };

    /// The layout is empty if the chart has no point to draw, or if `size` is too small.
    ChartLayout(const Chart& chart, QSize size);

    /// The rectangle that the axes enclose.
    QRectF area;
    std::vector<Stroke> strokes;
    std::vector<Label> labels;
};

} // namespace warpscope
