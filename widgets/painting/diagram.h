#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QSize>

#include <vector>

namespace warpscope {

/// A plot on two logarithmic axes. It is drawn as SVG, so that the window and a saved page show the same.
struct Diagram {
    struct Series {
        enum class Style { Line, Dashed, Dots };

        QString name;
        QColor colour;
        Style style = Style::Line;
        QList<QPointF> points;
    };

    QString across;
    QString up;
    /// Whether the values going up are milliseconds.
    bool isTime = false;
    std::vector<Series> series;
    /// Crossings to point out, each with its label.
    std::vector<std::pair<double, QString>> marks;
};

QByteArray svgOf(const Diagram& diagram, QSize size);

} // namespace warpscope
