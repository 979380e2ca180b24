#include "widgets/timing/timing_progress.h"

#include "app/model/timing_text.h"
#include "widgets/common/box_layout.h"
#include "widgets/common/theme.h"

#include <QLabel>
#include <QProgressBar>

namespace warpscope {

TimingProgress::TimingProgress() : m_text(theme::makeLabel("small")), m_bar(new QProgressBar) {
    m_text->setObjectName("timingProgress");
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress of the run"));
    auto* layout = layOut<QVBoxLayout>(this, {m_text, m_bar});
    layout->setContentsMargins(0, 0, 0, 4);
    layout->setSpacing(2);
    // Update rarely: with software OpenGL, each repaint takes CPU time from the run being measured.
    m_timer.setInterval(1000);
    connect(&m_timer, &QTimer::timeout, this, &TimingProgress::refresh);
    hide();
}

void TimingProgress::setUnderway(const std::optional<JobTiming::Underway>& underway) {
    m_underway = underway;
    hide();
    if (!underway) {
        m_timer.stop();
        return;
    }
    m_timer.start();
    if (underway->expected > m_timer.intervalAsDuration())
        refresh();
}

void TimingProgress::refresh() {
    const auto seconds = [](Milliseconds time) { return QString::number(time.count() / 1000, 'f', 0); };
    const Milliseconds spent = m_underway->sinceStart.elapsed();
    const bool isOnTime = m_underway->expected > spent;
    const QString title = translated(m_underway->title);
    m_text->setText(
        isOnTime
            ? tr("Timing %1: %2 of about %3 s").arg(title, seconds(spent), seconds(*m_underway->expected))
            : tr("Timing %1: %2 s so far").arg(title, seconds(spent)));
    m_bar->setVisible(isOnTime);
    if (isOnTime)
        m_bar->setValue(static_cast<int>(100 * (spent / *m_underway->expected)));
    show();
}

} // namespace warpscope
