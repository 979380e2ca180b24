#pragma once

#include "app/model/chart.h"

#include <QRect>

class QPainter;

namespace warpscope {

/// Draws no background. `recolour` maps each colour of the dark theme to the colour that is drawn.
void paintChart(
    QPainter& painter, const QRect& bounds, const Chart& chart,
    QColor (*recolour)(const QColor&) = [](const QColor& colour) { return colour; });

/// The same picture as an <svg> element for a dark page. It needs no QGuiApplication.
QByteArray svgOf(const Chart& chart, QSize size);

} // namespace warpscope
