#pragma once

#include "compute/timing/job_timing.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace warpscope {

/// How far a long run has come, judged by its expected time. It stays hidden through a short one.
class TimingProgress : public QWidget {
    Q_OBJECT

public:
    TimingProgress();

    void setUnderway(const std::optional<JobTiming::Underway>& underway);

private:
    void refresh();

    std::optional<JobTiming::Underway> m_underway;
    QLabel* m_text;
    QProgressBar* m_bar;
    QTimer m_timer;
};

} // namespace warpscope
