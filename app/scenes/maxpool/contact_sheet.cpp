#include "app/scenes/maxpool/contact_sheet.h"

#include <cstring>

namespace warpscope {

ContactSheet::ContactSheet(const Shape& shape, std::int64_t plane) {
    constexpr std::int64_t mostTiles = 256;
    constexpr std::int64_t mostPixels = 1 << 24;
    constexpr std::int64_t mostChannelsInARow = 16;
    const std::int64_t pixels = shape[shape.size() - 2] * shape.back();
    const std::int64_t planes = Layout{{}, shape}.count() / pixels;
    const std::int64_t channels = shape.size() > 3 ? shape[shape.size() - 3] : planes;
    const std::int64_t room = std::clamp<std::int64_t>(mostPixels / pixels, 1, mostTiles);
    const bool byItem = channels > 1 && channels < planes && channels <= std::min(mostChannelsInARow, room);
    m_columns = static_cast<int>(byItem ? static_cast<double>(channels)
                                        : std::ceil(std::sqrt(std::min(planes, room))));
    const std::int64_t perPage =
        m_columns * std::clamp<std::int64_t>(room / m_columns, 1, std::max(8, m_columns));
    m_first = plane / perPage * perPage;
    m_count = std::min(perPage, planes - m_first);
}

Array ContactSheet::of(const Array& planes) const {
    const std::int64_t height = planes.extent(-2);
    const std::int64_t width = planes.extent(-1);
    const Array shown = toHost(planes.flattened().slice(m_first * height * width, m_count * height * width));
    const Array tiles(planes.type(), {rows(), m_columns, height, width});
    std::memcpy(tiles.bytes(), shown.bytes(), shown.byteCount());
    std::memset(tiles.bytes() + shown.byteCount(), 0, tiles.byteCount() - shown.byteCount());
    return permuted(tiles, {0, 2, 1, 3}).reshaped({rows() * height, m_columns * width});
}

std::vector<Mark> ContactSheet::gaps(int pane, QSize tile) const {
    const QPointF corner(m_columns * tile.width(), rows() * tile.height());
    std::vector<Mark> marks;
    for (int column = 1; column < m_columns; ++column)
        marks.push_back({pane, QRectF(column * tile.width(), 0, 0, corner.y()), Mark::Style::Blank});
    for (int row = 1; row < rows(); ++row)
        marks.push_back({pane, QRectF(0, row * tile.height(), corner.x(), 0), Mark::Style::Blank});
    if (m_count % m_columns != 0)
        marks.push_back({pane, QRectF(cornerOf(last() + 1, tile), corner), Mark::Style::Blank});
    return marks;
}

QPoint ContactSheet::cornerOf(std::int64_t plane, QSize tile) const {
    const int number = static_cast<int>(plane - m_first);
    return {number % m_columns * tile.width(), number / m_columns * tile.height()};
}

std::int64_t ContactSheet::planeAt(QPoint pixel, QSize tile) const {
    return m_first + std::int64_t{pixel.y() / tile.height()} * m_columns + pixel.x() / tile.width();
}

} // namespace warpscope
