#pragma once

#include "compute/timing/speed_up.h"

#include <QFrame>

class QLabel;

// widgets/timing shows a JobTiming. TimingPanel (timing_panel.h) is the main widget: it has a SpeedUpCard for
// each speed-up, and a TimingProgress during long runs. SourceView shows a variant's source code in the lab.
namespace warpscope {

/// One speed-up in large print, with its verdict and its interval.
class SpeedUpCard : public QFrame {
public:
    /// The labels get the object names `name` + "Figure" and `name` + "Caption".
    SpeedUpCard(const QString& name, const QString& title);

    void setSpeedUp(const SpeedUp& speedUp, bool hasGpu);

private:
    QLabel* m_figure;
    QLabel* m_caption;
};

} // namespace warpscope
