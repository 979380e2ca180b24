#pragma once

#include "app/model/frame.h"

namespace warpscope {

/// A page of a tensor's planes, side by side.
class ContactSheet {
public:
    /// The page that contains `plane`. If there are few channels, each row shows one batch item.
    ContactSheet(const Shape& shape, std::int64_t plane);

    std::int64_t first() const { return m_first; }
    std::int64_t last() const { return m_first + m_count - 1; }
    /// Tiles the page into one plane in host memory. `planes` may be the input or any layer's output.
    Array of(const Array& planes) const;
    /// The lines between the tiles.
    std::vector<Mark> gaps(int pane, QSize tile) const;
    QPoint cornerOf(std::int64_t plane, QSize tile) const;
    /// The result may be greater than last().
    std::int64_t planeAt(QPoint pixel, QSize tile) const;

private:
    int rows() const { return static_cast<int>(divideRoundingUp<std::int64_t>(m_count, m_columns)); }

    std::int64_t m_first = 0;
    std::int64_t m_count = 1;
    int m_columns = 1;
};

} // namespace warpscope
