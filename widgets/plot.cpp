#include "widgets/plot.h"

#include "widgets/theme.h"

#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLabel>
#include <QLineSeries>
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

Plot::Plot(Scale scale, QWidget* parent)
    : QWidget(parent), m_scale(scale), m_title(theme::makeLabel("small")), m_chart(new QChart),
      m_across(new QValueAxis), m_up(new QCategoryAxis) {
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({0, 8, 4, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->addAxis(m_across, Qt::AlignBottom);
    m_chart->addAxis(m_up, Qt::AlignLeft);
    QFont small = font();
    small.setPixelSize(10);
    for (QAbstractAxis* axis : m_chart->axes()) {
        axis->setLabelsFont(small);
        axis->setLabelsColor(theme::muted);
        axis->setGridLineColor(theme::line);
        axis->setLineVisible(false);
        axis->setTruncateLabels(false);
    }
    m_up->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    m_across->setLabelFormat("%.0f");
    m_across->setTickType(QValueAxis::TicksDynamic);
    m_across->setGridLineVisible(false);

    auto* view = new QChartView(m_chart);
    view->setRenderHint(QPainter::Antialiasing, scale == Scale::LogMilliseconds);
    view->setFrameShape(QFrame::NoFrame);
    view->setBackgroundBrush(theme::panel);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    view->setMinimumHeight(110);
    view->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_title);
    layout->addWidget(view, 1);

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
    while (m_chart->series().size() < std::ssize(m_content.traces)) {
        auto* series = new QLineSeries;
        m_chart->addSeries(series);
        series->attachAxis(m_across);
        series->attachAxis(m_up);
    }
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    for (qsizetype i = 0; i < m_chart->series().size(); ++i) {
        const Trace trace = i < std::ssize(m_content.traces) ? m_content.traces[i] : Trace();
        QList<QPointF> points = reduceToColumns(trace.points, std::max(1, width()));
        for (QPointF& point : points) {
            if (m_scale == Scale::LogMilliseconds)
                point.setY(std::log10(std::max(point.y(), 1e-4)));
            low = std::min(low, point.y());
            high = std::max(high, point.y());
        }
        auto* series = static_cast<QLineSeries*>(m_chart->series().at(i));
        // Anything wider than a hairline is stroked as a path, which is slow for many points.
        series->setPen(QPen(trace.colour, points.size() > 200 ? 0 : 1.5));
        series->replace(points);
    }
    if (m_content.right > m_content.left) {
        m_across->setTickInterval(std::max(1.0, roundStep((m_content.right - m_content.left) * 0.75)));
        m_across->setRange(m_content.left, m_content.right);
    }
    if (low <= high)
        labelValues(low, high);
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
