#pragma once

#include "compute/timing/speed_up.h"

#include <QFrame>

class QLabel;

namespace warpscope {

/// One speed-up in large print, with its verdict and its interval.
class SpeedUpCard : public QFrame {
public:
    /// Its labels are called NAMEFigure and NAMECaption.
    SpeedUpCard(const QString& name, const QString& title);

    void setSpeedUp(const SpeedUp& speedUp, bool hasGpu);

private:
    QLabel* m_figure;
    QLabel* m_caption;
};

} // namespace warpscope
