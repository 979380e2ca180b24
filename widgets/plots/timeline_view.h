#pragma once

#include <QColor>
#include <QWidget>

namespace warpscope {

/// Spans of time in two rows: copies, and kernels.
class TimelineView : public QWidget {
    Q_OBJECT

public:
    struct Span {
        QString label;
        bool isKernel = false;
        double start = 0;
        double end = 0;
        /// Shown after the label, or alone where there is little room.
        QString time;
    };

    TimelineView();

    /// `scale` says what the horizontal axis means.
    void setSpans(std::vector<Span> spans, const QString& scale);
    const std::vector<Span>& spans() const { return m_spans; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Span> m_spans;
    QString m_scale;
};

} // namespace warpscope
