#include "app/kernels/output_marks.h"

#include "app/model/colours.h"

#include <numbers>

namespace warpscope {
namespace {

using workbench::ElementWriter;
using workbench::ThreadId;
using workbench::warpLanes;

constexpr int tintAlpha = 200;

Mark maskOf(const PixelMap& map, int pane, const auto& colourAt) {
    QImage image(map.grid().width, map.grid().height, QImage::Format_ARGB32);
    if (image.isNull())
        throw std::bad_alloc();
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x)
            row[x] = colourAt(x, y);
    }
    return {.pane = pane, .area = image.rect(), .style = Mark::Style::Mask, .image = image};
}

// Steps of the golden ratio keep neighbouring numbers far apart in hue.
QRgb distinctColour(std::int64_t number) {
    static const std::vector<QRgb> colours = [] {
        std::vector<QRgb> all;
        for (int index = 0; index < 251; ++index) {
            const auto hue = static_cast<int>(360 * std::fmod(index * std::numbers::phi, 1));
            all.push_back(
                QColor::fromHsv(hue, 130 + 45 * (index % 3), 255 - 60 * (index % 2), tintAlpha).rgba());
        }
        return all;
    }();
    return colours[number % std::ssize(colours)];
}

} // namespace

PixelMap::PixelMap(const Picture& picture, const Array& whole)
    : m_grid(picture.grid), m_first((picture.values.bytes() - whole.bytes()) / byteSize(whole.type())) {}

std::optional<QPoint> PixelMap::pixelOf(std::int64_t element) const {
    const std::int64_t pixels = std::int64_t{m_grid.width} * m_grid.height;
    const std::int64_t index = element - m_first;
    if (index < 0 || index >= pixels * m_grid.channels)
        return std::nullopt;
    return QPoint(static_cast<int>(index % m_grid.width), static_cast<int>(index % pixels / m_grid.width));
}

std::vector<Mark> faultMarks(const KernelCheck& check, const PixelMap& map, int pane) {
    const OutputCheck& output = *check.output;
    if (output.isRight && !check.hasFaults())
        return {};
    // A few wrong pixels would vanish from a picture that is scaled down.
    constexpr std::int64_t mostDots = 500;
    Mark dots{.pane = pane, .style = Mark::Style::Dots, .colour = wrongColour};
    const auto colourAt = [&](int x, int y) {
        OutputCheck::State worst = OutputCheck::State::Right;
        bool isRaced = false;
        for (int channel = 0; channel < map.grid().channels; ++channel) {
            const std::int64_t element = map.elementAt(x, y, channel);
            worst = std::max(worst, output.states[element]);
            isRaced |= check.run && check.run->report().writers[element].isRaced;
        }
        if (worst == OutputCheck::State::Right)
            return isRaced && output.isRight ? (theme::warning.rgb() & 0x70ffffff) : QRgb();
        if (output.wrong + output.unwritten <= mostDots)
            dots.points << QPointF(x + 0.5, y + 0.5);
        return worst == OutputCheck::State::Wrong ? wrongColour.rgb() & 0xd0ffffff : unwrittenColour.rgb();
    };
    const Mark mask = maskOf(map, pane, colourAt);
    return {mask, dots};
}

QColor laneColour(int lane) {
    return QColor::fromHsv(lane * 300 / warpLanes, 170, 255);
}

Mark threadMark(const EmulatedRun& run, ThreadColouring colouring, const PixelMap& map, int pane) {
    std::array<QRgb, warpLanes> lanes{};
    for (int lane = 0; lane < warpLanes; ++lane)
        lanes[lane] = laneColour(lane).rgb() & (tintAlpha << 24 | 0xffffff);
    return maskOf(map, pane, [&](int x, int y) {
        const ElementWriter& writer = run.report().writers[map.elementAt(x, y)];
        const auto [block, thread] = writer.thread;
        if (block < ThreadId::firstBlockNumber)
            return block == ThreadId::nobody ? unwrittenColour.rgb() : QRgb();
        switch (colouring) {
        case ThreadColouring::Block:
            return distinctColour(block);
        case ThreadColouring::Warp:
            return distinctColour(std::int64_t{block} * 37 + thread / warpLanes);
        case ThreadColouring::Lane:
            return lanes[thread % warpLanes];
        default:
            const int idle = 255 - writer.busyShare;
            return qRgba(idle, idle * 150 / 255, idle * 30 / 255, 190 + idle / 4);
        }
    });
}

std::vector<Mark> elementMarks(std::vector<std::int64_t> elements, const PixelMap& map, int pane) {
    constexpr std::size_t mostMarks = 600;
    std::ranges::sort(elements);
    std::vector<Mark> marks;
    for (const std::int64_t element : elements) {
        const std::optional<QPoint> pixel = map.pixelOf(element);
        if (pixel && !marks.empty() && marks.back().area.topRight() == QPointF(*pixel))
            marks.back().area.adjust(0, 0, 1, 0);
        else if (pixel && marks.size() < mostMarks)
            marks.push_back({pane, QRectF(*pixel, QSizeF(1, 1)), Mark::Style::Highlight});
    }
    return marks;
}

} // namespace warpscope
