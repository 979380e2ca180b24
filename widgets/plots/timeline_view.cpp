#include "widgets/plots/timeline_view.h"

#include "app/model/colours.h"

#include <QPainter>

namespace warpscope {
namespace {

constexpr double rowHeight = 22;
constexpr double namesWidth = 56;

} // namespace

TimelineView::TimelineView() {
    setFixedHeight(74);
    setAccessibleName(tr("Timeline of launches and copies"));
}

void TimelineView::setSpans(std::vector<Span> spans, const QString& scale) {
    m_spans = std::move(spans);
    m_scale = scale;
    update();
}

void TimelineView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::canvas);
    if (m_spans.empty())
        return;
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    const auto rowOf = [&](int row) { return QRectF(8, 6 + row * rowHeight, width() - 16, rowHeight - 2); };
    painter.setPen(theme::muted);
    painter.drawText(rowOf(0), Qt::AlignVCenter, tr("Copies"));
    painter.drawText(rowOf(1), Qt::AlignVCenter, tr("Kernels"));
    painter.drawText(rowOf(2), Qt::AlignCenter, m_scale);
    const double first = std::ranges::min(m_spans, {}, &Span::start).start;
    const double length = std::max(1e-9, std::ranges::max(m_spans, {}, &Span::end).end - first);
    painter.setPen(theme::canvas);
    for (const Span& span : m_spans) {
        const QRectF row = rowOf(span.isKernel).adjusted(namesWidth, 0, 0, 0);
        const QRectF bar(row.left() + row.width() * (span.start - first) / length, row.top(),
                         std::max(2.0, row.width() * (span.end - span.start) / length - 1), row.height());
        painter.fillRect(bar, span.isKernel ? theme::good : theme::accent);
        const QString whole = (span.label + u' ' + span.time).trimmed();
        const double needed = painter.fontMetrics().horizontalAdvance(whole) + 6;
        // A short bar has its label beside it, if the row has room.
        const bool isAlone = std::ranges::count(m_spans, span.isKernel, &Span::isKernel) == 1;
        if (needed > bar.width() && isAlone) {
            painter.setPen(theme::text);
            const double left = bar.right() + needed < row.right() ? bar.right() : bar.left() - needed;
            painter.drawText(QRectF(left, bar.top(), needed, bar.height()), Qt::AlignCenter, whole);
            painter.setPen(theme::canvas);
        } else if (bar.width() > 30) {
            const QString text = needed > bar.width() && !span.time.isEmpty() ? span.time : whole;
            painter.drawText(
                bar, Qt::AlignCenter,
                painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(bar.width())));
        }
    }
}

} // namespace warpscope
