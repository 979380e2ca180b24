#include "widgets/plots/plot.h"

#include "widgets/common/theme.h"

#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLabel>

#include <QVBoxLayout>

#include <cmath>

namespace warpscope {
namespace {

// 1, 2 or 5 times a power of ten, giving about three intervals.
double roundStep(double span) {
    const double power = std::pow(10, std::floor(std::log10(span / 3)));
    const double ratio = span / 3 / power;
    return power * (ratio > 5 ? 10 : ratio > 2 ? 5 : ratio > 1 ? 2 : 1);
}

QString decadeText(double exponent) {
    const int unit = exponent < 0 ? -3 : exponent < 3 ? 0 : 3;
    return QString::number(std::pow(10, exponent - unit)) + (unit < 0    ? "\u00a0µs"
                                                             : unit == 0 ? "\u00a0ms"
                                                                         : "\u00a0s");
}

} // namespace

/// Qt Charts draws the axes. Its line series are left out: it outlines each one as a shape, which takes tens
/// of milliseconds for a noisy trace.
class Plot::View : public QChartView {
public:
    using QChartView::QChartView;

    /// In fractions of the plot area, from its top left.
    void setTraces(std::vector<Trace> traces) {
        m_traces = std::move(traces);
        viewport()->update();
    }

protected:
    void drawForeground(QPainter* painter, const QRectF&) override {
        const QRectF area = chart()->plotArea();
        const QTransform toScene(area.width(), 0, 0, area.height(), area.left(), area.top());
        painter->setClipRect(area.adjusted(-1, -1, 1, 1));
        for (const Trace& trace : m_traces) {
            // Anything wider than a hairline is stroked as a path, which is slow for many points.
            const bool dense = trace.points.size() > 200;
            painter->setRenderHint(QPainter::Antialiasing, !dense);
            painter->setPen(QPen(theme::onPanel(trace.colour), dense ? 0 : 1.5));
            painter->drawPolyline(toScene.map(QPolygonF(trace.points)));
        }
    }

private:
    std::vector<Trace> m_traces;
};

Plot::Plot(Scale scale, QWidget* parent)
    : QWidget(parent), m_scale(scale), m_title(theme::makeLabel("small")), m_chart(new QChart),
      m_across(new QValueAxis), m_up(new QCategoryAxis), m_view(new View(m_chart)) {
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({0, 8, 4, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->addAxis(m_across, Qt::AlignBottom);
    m_chart->addAxis(m_up, Qt::AlignLeft);
    QFont smaller = font();
    smaller.setPixelSize(10);
    for (QAbstractAxis* axis : m_chart->axes()) {
        axis->setLabelsFont(smaller);

        axis->setLineVisible(false);
        axis->setTruncateLabels(false);
    }
    m_up->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    m_across->setLabelFormat("%.0f");
    m_across->setTickType(QValueAxis::TicksDynamic);
    m_across->setGridLineVisible(false);

    m_view->setFrameShape(QFrame::NoFrame);
    takeThemeColours();
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_view->setMinimumHeight(110);
    m_view->setFocusPolicy(Qt::NoFocus);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_title);
    layout->addWidget(m_view, 1);

    m_rest.setSingleShot(true);
    m_rest.setInterval(120);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (m_isStale)
            redraw();
    });
}

void Plot::setChart(Chart chart) {
    m_content = std::move(chart);
    scheduleRedraw();
}

void Plot::takeThemeColours() {
    for (QAbstractAxis* axis : m_chart->axes()) {
        axis->setLabelsColor(theme::onPanel(theme::muted));
        axis->setGridLineColor(theme::onPanel(theme::line));
    }
    m_view->setBackgroundBrush(theme::onPanel(theme::panel));
}

void Plot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        takeThemeColours();
}

void Plot::resizeEvent(QResizeEvent*) {
    scheduleRedraw();
}

void Plot::scheduleRedraw() {
    m_isStale = true;
    if (!m_rest.isActive())
        redraw();
}

void Plot::redraw() {
    m_isStale = false;
    m_rest.start();
    m_title->setText(m_content.title);
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    std::vector<Trace> traces = m_content.traces;
    for (Trace& trace : traces) {
        trace.points = reduceToColumns(trace.points, std::max(1, width()));
        for (QPointF& point : trace.points) {
            if (m_scale == Scale::LogMilliseconds)
                point.setY(std::log10(std::max(point.y(), 1e-4)));
            low = std::min(low, point.y());
            high = std::max(high, point.y());
        }
    }
    const double across = m_content.right - m_content.left;
    if (across > 0) {
        m_across->setTickInterval(std::max(1.0, roundStep(0.75 * across)));
        m_across->setRange(m_content.left, m_content.right);
    }
    if (low <= high)
        labelValues(low, high);

    const auto [bottom, top] = m_labelledRange;
    for (Trace& trace : traces) {
        for (QPointF& point : trace.points)
            point = {(point.x() - m_content.left) / across, (top - point.y()) / (top - bottom)};
    }
    m_view->setTraces(std::move(traces));
}

void Plot::labelValues(double low, double high) {
    const bool logarithmic = m_scale == Scale::LogMilliseconds;
    const double span = high > low ? high - low : std::max(1.0, std::abs(high));
    const double step = logarithmic ? std::ceil((span + 1) / 4) : roundStep(span);
    const double bottom = std::floor(low / step) * step;
    const double top = std::max(bottom + step, std::ceil(high / step) * step);
    if (std::exchange(m_labelledRange, {bottom, top}) == std::pair(bottom, top))
        return;
    for (const QString& label : m_up->categoriesLabels())
        m_up->remove(label);
    m_up->setStartValue(bottom - step);
    m_up->setRange(bottom, top);
    for (int tick = 0; tick <= std::lround((top - bottom) / step); ++tick) {
        const double value = bottom + tick * step;
        m_up->append(logarithmic ? decadeText(value) : QString::number(value), value);
    }
}

} // namespace warpscope
