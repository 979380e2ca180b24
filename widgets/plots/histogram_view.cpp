#include "widgets/plots/histogram_view.h"

#include "app/model/format.h"
#include "widgets/common/theme.h"
#include "widgets/painting/pane_overlay.h"

#include <QKeyEvent>
#include <QPainter>

namespace warpscope {
namespace {

constexpr double rampHeight = 10;
constexpr double textHeight = 18;

QString levelText(double value) {
    return QString::number(value, 'g', 5).replace(u'-', u'−');
}

} // namespace

HistogramView::HistogramView() {
    setMinimumSize(160, 100);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SplitHCursor);
    setAccessibleName(tr("Histogram"));
    setToolTip(tr("Drag the handles to set the levels. The arrow keys move the lower level, or the upper "
                  "level with Shift. The bars use a square-root scale."));
}

void HistogramView::showHistogram(Histogram histogram, const Picture& picture) {
    m_histogram = std::move(histogram);
    const bool hasLevels = picture.shading == Shading::Ramp || picture.shading == Shading::Channels;
    m_palette = picture.shading == Shading::Channels ? Array() : picture.palette;
    if (!m_draggingUpper) {
        m_levels = hasLevels ? picture.range : m_histogram.range;
        m_axis = m_histogram.span;
        // Limit the axis, or levels far outside the data would squeeze the histogram into a line.
        const double room = m_axis.high - m_axis.low;
        m_axis = {std::clamp(m_levels.low, m_axis.low - room, m_axis.low),
                  std::clamp(m_levels.high, m_axis.high, m_axis.high + room)};
    }
    setAccessibleDescription(
        tr("Values from %1 to %2").arg(levelText(m_histogram.range.low), levelText(m_histogram.range.high)));
    update();
}

QRectF HistogramView::plotArea() const {
    return QRectF(rect()).adjusted(8, textHeight + 2, -8, -textHeight - rampHeight - 3);
}

double HistogramView::xOf(double value) const {
    const double share = (value - m_axis.low) / (m_axis.high - m_axis.low);
    return plotArea().left() + plotArea().width() * (share > 0 ? std::min(share, 1.0) : 0);
}

void HistogramView::drawBins(QPainter& painter) const {
    const QRectF area = plotArea();
    std::int64_t tallest = 1;
    for (const std::vector<std::int64_t>& bins : m_histogram.bins)
        tallest = std::max(tallest, std::ranges::max(bins));
    const QColor colours[] = {{230, 60, 60}, {50, 190, 70}, {60, 100, 255}};
    painter.setCompositionMode(QPainter::CompositionMode_Screen);
    painter.setPen(Qt::NoPen);
    for (std::size_t channel = 0; channel < m_histogram.bins.size(); ++channel) {
        const std::vector<std::int64_t>& bins = m_histogram.bins[channel];
        const auto edge = [&](std::size_t bin) {
            return xOf(std::lerp(m_histogram.span.low, m_histogram.span.high,
                                 static_cast<double>(bin) / static_cast<double>(bins.size())));
        };
        QPolygonF outline{{edge(0), area.bottom()}};
        for (std::size_t bin = 0; bin < bins.size(); ++bin) {
            const double top = area.bottom() - area.height() * std::sqrt(static_cast<double>(bins[bin]) /
                                                                         static_cast<double>(tallest));
            outline << QPointF(edge(bin), top) << QPointF(edge(bin + 1), top);
        }
        painter.setBrush(m_histogram.bins.size() > 1 ? colours[channel] : theme::muted);
        painter.drawPolygon(outline << QPointF(edge(bins.size()), area.bottom()));
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void HistogramView::drawLevels(QPainter& painter) const {
    const QRectF area = plotArea();
    const double low = xOf(m_levels.low);
    const double high = xOf(m_levels.high);
    const QRectF bar(low, area.bottom() + 3, high - low, rampHeight);
    drawRamp(painter, bar,
             m_palette.isNull()
                 ? makePalette({{0, 0, 0}, {64, 64, 64}, {128, 128, 128}, {192, 192, 192}, {255, 255, 255}})
                 : m_palette);
    const QColor shade(0, 0, 0, 110);
    painter.fillRect(QRectF(area.topLeft(), QPointF(low, area.bottom())), shade);
    painter.fillRect(QRectF(QPointF(high, area.top()), area.bottomRight()), shade);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasFocus() ? theme::text : theme::accent);
    for (const double x : {low, high}) {
        painter.drawRect(QRectF(x - 1, area.top(), 2, bar.bottom() - area.top()));
        painter.drawRoundedRect(QRectF(x - 4, area.center().y() - 10, 8, 20), 2, 2);
    }
    const QString lowText = levelText(m_levels.low);
    const QString highText = levelText(m_levels.high);
    const double needed = fontMetrics().horizontalAdvance(lowText + highText) + 12;
    const double left = std::max(0.0, std::min(low, width() - needed));
    const QRectF labels(left, bar.bottom(), std::max(needed, high - left), textHeight);
    painter.setPen(theme::text);
    painter.drawText(labels, Qt::AlignLeft | Qt::AlignVCenter, lowText);
    painter.drawText(labels, Qt::AlignRight | Qt::AlignVCenter, highText);
}

void HistogramView::drawLegend(QPainter& painter) const {
    QRectF room(8, 1, width() - 16, textHeight);
    painter.setPen(theme::muted);
    for (const auto& [name, count, colour] :
         {std::tuple("−∞", m_histogram.minusInfinities, minusInfinityColour),
          {"∞", m_histogram.plusInfinities, plusInfinityColour},
          {"NaN", m_histogram.nans, nanColour}}) {
        if (count == 0)
            continue;
        QRectF used;
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter,
                         QString("%1 %2").arg(name, countText(count)), &used);
        painter.fillRect(QRectF(used.left() - 13, used.center().y() - 4, 8, 8),
                         QColor(colour.red, colour.green, colour.blue));
        room.setRight(used.left() - 24);
    }
    QString text = accessibleDescription();
    if (m_histogram.share < 1)
        text = tr("%1, in %2% of the pixels").arg(text, roundedText(100 * m_histogram.share));
    painter.drawText(room, Qt::AlignVCenter,
                     fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(room.width())));
}

void HistogramView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::canvas);
    painter.drawRoundedRect(rect(), 6, 6);
    if (m_histogram.bins.empty())
        return;
    drawBins(painter);
    drawLevels(painter);
    drawLegend(painter);
}

void HistogramView::moveHandle(bool upper, double x) {
    const double value = std::lerp(m_axis.low, m_axis.high,
                                   std::clamp((x - plotArea().left()) / plotArea().width(), 0.0, 1.0));
    const double gap = (m_axis.high - m_axis.low) / 500;
    if (!(gap > 0) || !std::isfinite(gap))
        return;
    if (upper)
        m_levels.high = std::max(value, m_levels.low + gap);
    else
        m_levels.low = std::min(value, m_levels.high - gap);
    update();
    Q_EMIT levelsDragged(m_levels);
}

void HistogramView::mousePressEvent(QMouseEvent* event) {
    m_draggingUpper = 2 * event->position().x() > xOf(m_levels.low) + xOf(m_levels.high);
    mouseMoveEvent(event);
}

void HistogramView::mouseMoveEvent(QMouseEvent* event) {
    if (m_draggingUpper)
        moveHandle(*m_draggingUpper, event->position().x());
}

void HistogramView::mouseReleaseEvent(QMouseEvent*) {
    m_draggingUpper.reset();
}

void HistogramView::keyPressEvent(QKeyEvent* event) {
    const int direction = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
    const bool upper = event->modifiers().testFlag(Qt::ShiftModifier);
    if (direction == 0)
        QWidget::keyPressEvent(event);
    else
        moveHandle(upper, xOf(upper ? m_levels.high : m_levels.low) + direction * plotArea().width() / 50);
}

} // namespace warpscope
