#pragma once

#include "compute/timing/job_timing.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace warpscope {

/// Shows the progress of a long run, estimated from its expected time. Stays hidden during short runs.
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
