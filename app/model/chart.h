#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QString>

#include <vector>

// What plots and bar lists show. Plain values: no widget is needed to make them.
namespace warpscope {

struct Trace {
    QColor colour;
    /// In rising x.
    QList<QPointF> points;
};

struct Chart {
    QString title;
    std::vector<Trace> traces;
    double left = 0;
    double right = 1;
};

/// The lowest and highest point of each of `columns` stretches of x, in order: the same picture, drawn fast.
/// Points that are not finite are left out.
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
