#pragma once

#include "app/model/chart.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace warpscope {

/// Shows a chart in the theme's colours. New charts cause at most about eight repaints per second.
class Plot : public QWidget {
    Q_OBJECT

public:
    /// `minimumHeight` does not include the title.
    explicit Plot(int minimumHeight = 110);

    void setChart(Chart chart);
    const Chart& chart() const { return m_chart; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showIfDue();

    Chart m_chart;
    QLabel* m_title;
    QTimer m_throttle;
    bool m_isStale = false;
};

} // namespace warpscope
