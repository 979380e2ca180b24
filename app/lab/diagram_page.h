#pragma once

#include "app/model/chart.h"
#include "app/model/report.h"

#include <QWidget>

class QLabel;

namespace warpscope {

class Plot;

/// Shows the same plot twice, side by side: for live measurements and for a recording.
class DiagramPage : public QWidget {
public:
    using Draw = std::function<Chart(const Measurements&)>;
    using Explain = std::function<QString(const BenchmarkResult&)>;

    DiagramPage(Draw draw, Explain explain);

    void showMeasurements(const Measurements& live, const Measurements& recorded);

private:
    struct Half {
        QWidget* holder;
        QLabel* caption;
        Plot* plot;
        QLabel* explanation;
    };

    Draw m_draw;
    Explain m_explain;
    std::array<Half, 2> m_halves{};
};

} // namespace warpscope
