#include "widgets/plots/request_view.h"

#include "app/model/colours.h"

#include <QPainter>

#include <map>
#include <set>

namespace warpscope {
namespace {

constexpr int sectorBytes = 32;
constexpr int banks = 32;
constexpr int wordBytes = 4;
constexpr double labelHeight = 16;

} // namespace

RequestView::RequestView() {
    setMinimumHeight(96);
    setAccessibleName(tr("The lanes of a warp, and the memory that they touch"));
}

void RequestView::setRequest(Request request) {
    m_request = std::move(request);
    update();
}

// Sectors that are not neighbours in memory have a gap between them.
std::vector<QRectF> RequestView::drawSectors(QPainter& painter, const QRectF& area) const {
    std::map<std::uint32_t, double> starts;
    for (const Lane& lane : m_request.lanes) {
        if (lane.offset)
            starts[*lane.offset / sectorBytes];
    }
    double length = 0;
    for (auto& [sector, start] : starts) {
        start = length + (length > 0 && !starts.contains(sector - 1) ? 0.25 : 0);
        length = start + 1;
    }
    const double width = area.width() / std::max(length, 4.0);
    const QRectF row(area.center().x() - length * width / 2, area.bottom() - 22, width, 22);
    painter.setPen(theme::muted);
    painter.setBrush(theme::field);
    for (const auto& [sector, start] : starts)
        painter.drawRect(row.translated(start * width, 0));
    std::vector<QRectF> places;
    for (const Lane& lane : m_request.lanes) {
        const std::uint32_t offset = lane.offset.value_or(0);
        places.emplace_back(
            row.left() + width * (starts[offset / sectorBytes] + 1.0 * (offset % sectorBytes) / sectorBytes),
            row.top() + 2, std::max(1.5, width * m_request.size / sectorBytes), row.height() - 9);
    }
    return places;
}

// The different words of one bank are stacked, as each takes a pass.
std::vector<QRectF> RequestView::drawBanks(QPainter& painter, const QRectF& area) const {
    std::set<std::uint32_t> words[banks];
    std::size_t deepest = 1;
    for (const Lane& lane : m_request.lanes) {
        if (lane.offset) {
            std::set<std::uint32_t>& bank = words[*lane.offset / wordBytes % banks];
            bank.insert(*lane.offset / wordBytes);
            deepest = std::max(deepest, bank.size());
        }
    }
    const double width = area.width() / banks;
    const double height = std::min(14.0, 0.6 * area.height() / static_cast<double>(deepest));
    const double top = area.bottom() - height * static_cast<double>(deepest);
    painter.setPen(theme::line);
    painter.setBrush(theme::field);
    for (int bank = 0; bank < banks; ++bank)
        painter.drawRect(QRectF(QPointF(area.left() + bank * width, top),
                                QPointF(area.left() + (bank + 1) * width, area.bottom())));
    std::vector<QRectF> places;
    for (const Lane& lane : m_request.lanes) {
        const std::uint32_t word = lane.offset.value_or(0) / wordBytes;
        const std::set<std::uint32_t>& bank = words[word % banks];
        const auto depth = static_cast<double>(std::distance(bank.begin(), bank.find(word)));
        places.emplace_back(area.left() + word % banks * width + 1, top + depth * height,
                            width * std::max(1, m_request.size / wordBytes) - 2, height);
    }
    return places;
}

void RequestView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme::canvas);
    if (m_request.lanes.empty())
        return;
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    const QRectF area = QRectF(rect()).adjusted(8, 6, -8, -labelHeight - 2);
    painter.setPen(theme::muted);
    painter.drawText(
        QRectF(area.bottomLeft(), QSizeF(area.width(), labelHeight + 2)), Qt::AlignCenter,
        m_request.isShared
            ? tr("Above, the warp's lanes. Below, the 32 banks: a stack needs one pass per word.")
            : tr("Above, the warp's lanes. Below, sectors of 32 bytes: the dark parts are moved in vain."));
    const QRectF memory = area.adjusted(0, labelHeight, 0, 0);
    const std::vector<QRectF> places =
        m_request.isShared ? drawBanks(painter, memory) : drawSectors(painter, memory);
    const double width = area.width() / static_cast<double>(m_request.lanes.size());
    for (int index = 0; const Lane& lane : m_request.lanes) {
        const QRectF cell(area.left() + index * width, area.top(), width - 1, labelHeight);
        painter.fillRect(cell, lane.offset ? lane.colour : theme::field);
        painter.setPen(lane.offset ? theme::canvas : theme::muted);
        painter.drawText(cell, Qt::AlignCenter, QString::number(index));
        if (const QRectF& place = places[index++]; lane.offset) {
            painter.fillRect(place, lane.colour);
            painter.setPen(lane.colour.darker(140));
            painter.drawLine(QPointF(cell.center().x(), cell.bottom()),
                             QPointF(place.center().x(), place.top()));
        }
    }
}

} // namespace warpscope
