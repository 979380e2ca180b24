#include "widgets/plots/bar_list.h"

#include "widgets/common/theme.h"

#include <QPainter>

#include <algorithm>

namespace warpscope {
namespace {

constexpr int barHeight = 4;
constexpr int spacing = 7;

} // namespace

BarList::BarList() {
    setFixedHeight(0);
}

QFont BarList::detailFont() const {
    QFont smaller = font();
    smaller.setPixelSize(11);
    return smaller;
}

int BarList::heightOf(const Bar& bar) const {
    const int detail = bar.detail.isEmpty() ? 0 : QFontMetrics(detailFont()).height() + 2;
    return fontMetrics().height() + 2 + barHeight + detail + spacing;
}

void BarList::setBars(std::vector<Bar> bars) {
    if (bars == m_bars)
        return;
    m_bars = std::move(bars);
    ensurePolished();
    int total = 0;
    QStringList spoken;
    for (const Bar& bar : m_bars) {
        total += heightOf(bar);
        spoken << bar.label + ' ' + bar.value;
    }
    setFixedHeight(total);
    setAccessibleDescription(spoken.join(", "));
    update();
}

void BarList::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont bold = font();
    bold.setBold(true);
    int top = 0;
    for (const Bar& bar : m_bars) {
        const QRect line(0, top, width(), fontMetrics().height());
        painter.setPen(theme::onPanel(theme::text));
        painter.setFont(font());
        painter.drawText(line, Qt::AlignLeft, bar.label);
        painter.setFont(bold);
        painter.drawText(line, Qt::AlignRight, bar.value);

        QRectF track(0, line.bottom() + 3, width(), barHeight);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::onPanel(theme::line));
        painter.drawRoundedRect(track, 2, 2);
        if (bar.length > 0) {
            track.setWidth(std::clamp<double>(bar.length * width(), barHeight, width()));
            painter.setBrush(theme::onPanel(bar.colour));
            painter.drawRoundedRect(track, 2, 2);
        }

        painter.setPen(theme::onPanel(theme::muted));
        painter.setFont(detailFont());
        painter.drawText(QRectF(0, track.bottom() + 2, width(), line.height()), Qt::AlignLeft,
                         painter.fontMetrics().elidedText(bar.detail, Qt::ElideRight, width()));
        top += heightOf(bar);
    }
}

} // namespace warpscope
