#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QString>

#include <vector>

// The data that plots and bar lists show. These are plain values, so no widget is needed to make them.
// In widgets/, ChartLayout places a chart's lines and text, chart_painter.h draws them, and Plot shows them.
namespace warpscope {

struct Trace {
    enum class Style { Line, Dashed, Dots };

    QColor colour;
    /// Sorted by x. Points that are not finite, or not positive on a log axis, are not drawn.
    QList<QPointF> points;
    /// Only traces with a name appear in the legend.
    QString name;
    Style style = Style::Line;
};

struct Chart {
    enum class Scale { Linear, Log, LogMilliseconds };

    QString title;
    std::vector<Trace> traces;
    /// A linear x axis covers at least this range. The other axes fit the data.
    double left = 0;
    double right = 1;
    Scale xScale = Scale::Linear;
    Scale yScale = Scale::Linear;
    QString xTitle;
    /// Vertical lines, each with its x and its label.
    std::vector<std::pair<double, QString>> markers;
};

/// Splits a long trace into `columns` equal groups and keeps the minimum and maximum of each, in order.
/// With one group per pixel column, it looks the same but is fast to draw. Non-finite points are left out.
QList<QPointF> reduceToColumns(const QList<QPointF>& points, int columns);

struct Bar {
    QString label;
    QString value;
    /// A small line under the bar.
    QString detail;
    /// From 0 to 1.
    double length = 0;
    QColor colour;

    bool operator==(const Bar&) const = default;
};

} // namespace warpscope
