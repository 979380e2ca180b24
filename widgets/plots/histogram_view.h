#pragma once

#include "compute/core/histogram.h"

#include <QWidget>

namespace warpscope {

/// A histogram above a colour bar, with handles for the lower and upper levels. The arrow keys move the lower
/// handle, or the upper one with Shift.
class HistogramView : public QWidget {
    Q_OBJECT

public:
    HistogramView();

    /// `picture` gives the levels and the colours.
    void showHistogram(Histogram histogram, const Picture& picture);
    const Histogram& histogram() const { return m_histogram; }
    double xOf(double value) const;

Q_SIGNALS:
    void levelsDragged(warpscope::ValueRange levels);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plotArea() const;
    void moveHandle(bool upper, double x);
    void drawBins(QPainter& painter) const;
    void drawLevels(QPainter& painter) const;
    void drawLegend(QPainter& painter) const;

    Histogram m_histogram;
    /// The values at the plot's ends.
    ValueRange m_axis;
    ValueRange m_levels;
    /// Null means a grey ramp from black to white.
    Array m_palette;

    std::optional<bool> m_draggingUpper;
};

} // namespace warpscope
