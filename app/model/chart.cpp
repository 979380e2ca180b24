#include "app/model/chart.h"

#include <algorithm>
#include <cmath>

namespace warpscope {

QList<QPointF> reduceToColumns(const QList<QPointF>& points, int columns) {
    QList<QPointF> finite = points;
    finite.removeIf([](QPointF point) { return !std::isfinite(point.x()) || !std::isfinite(point.y()); });
    if (finite.size() <= 2 * columns)
        return finite;
    QList<QPointF> reduced;
    for (int column = 0; column < columns; ++column) {
        const auto [low, high] =
            std::minmax_element(finite.cbegin() + finite.size() * column / columns,
                                finite.cbegin() + finite.size() * (column + 1) / columns,
                                [](QPointF first, QPointF second) { return first.y() < second.y(); });
        reduced << *std::min(low, high) << *std::max(low, high);
    }
    return reduced;
}

} // namespace warpscope
