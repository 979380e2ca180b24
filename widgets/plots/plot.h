#pragma once

#include "app/model/chart.h"

#include <QTimer>
#include <QWidget>

class QCategoryAxis;
class QChart;
class QLabel;
class QValueAxis;

namespace warpscope {

/// Line plots, by Qt Charts. However often it is told, it redraws a few times a second at most.
class Plot : public QWidget {
    Q_OBJECT

public:
    enum class Scale { Linear, LogMilliseconds };

    explicit Plot(Scale scale, QWidget* parent = nullptr);

    void setChart(Chart chart);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class View;

    void takeThemeColours();
    void scheduleRedraw();
    void redraw();
    void labelValues(double low, double high);

    Scale m_scale;
    Chart m_content;
    QLabel* m_title;
    QChart* m_chart;
    QValueAxis* m_across;
    QCategoryAxis* m_up;
    View* m_view;
    std::pair<double, double> m_labelledRange;
    QTimer m_rest;
    bool m_isStale = false;
};

} // namespace warpscope
