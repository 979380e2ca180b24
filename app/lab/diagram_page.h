#pragma once

#include "app/lab/measurements.h"
#include "widgets/painting/diagram.h"

#include <QWidget>

class QLabel;

namespace warpscope {

class DiagramView;

/// One kind of plot, of this machine and beside it of a recording.
class DiagramPage : public QWidget {
public:
    using Draw = std::function<Diagram(const Measurements&)>;
    using Explain = std::function<QString(const BenchmarkResult&)>;

    DiagramPage(Draw draw, Explain explain);

    void showMeasurements(const Measurements& live, const Measurements& recorded);

private:
    struct Half {
        QWidget* holder;
        QLabel* caption;
        DiagramView* view;
        QLabel* explanation;
    };

    Draw m_draw;
    Explain m_explain;
    std::array<Half, 2> m_halves{};
};

} // namespace warpscope
