#include "widgets/plots/plot.h"

#include "widgets/common/theme.h"
#include "widgets/painting/chart_painter.h"

#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

namespace warpscope {

Plot::Plot(int minimumHeight) : m_title(theme::makeLabel("small")) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_title);
    layout->addSpacing(minimumHeight);
    layout->addStretch(1);
    m_throttle.setSingleShot(true);
    connect(&m_throttle, &QTimer::timeout, this, &Plot::showIfDue);
}

void Plot::setChart(Chart chart) {
    m_chart = std::move(chart);
    m_isStale = true;
    showIfDue();
}

void Plot::showIfDue() {
    if (m_throttle.isActive() || !std::exchange(m_isStale, false))
        return;
    m_throttle.start(120);
    m_title->setText(m_chart.title);
    setAccessibleName(m_chart.title);
    update();
}

void Plot::paintEvent(QPaintEvent*) {
    // The label shows the title, because it can wrap.
    Chart untitled = m_chart;
    untitled.title.clear();
    QPainter painter(this);
    paintChart(painter, rect().adjusted(0, m_title->height(), 0, 0), untitled, theme::onPanel);
}

} // namespace warpscope
