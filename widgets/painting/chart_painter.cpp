#include "widgets/painting/chart_painter.h"

#include "app/model/colours.h"
#include "widgets/painting/chart_layout.h"

#include <QPainter>

namespace warpscope {

void paintChart(QPainter& painter, const QRect& bounds, const Chart& chart,
                QColor (*recolour)(const QColor&)) {
    const ChartLayout layout(chart, bounds.size());
    painter.save();
    painter.translate(bounds.topLeft());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [points, colour, width, style] : layout.strokes) {
        painter.setBrush(recolour(colour));
        if (style == Trace::Style::Dots) {
            painter.setPen(recolour(theme::panel));
            for (const QPointF point : points)
                painter.drawEllipse(point, width / 2, width / 2);
        } else {
            painter.setPen(QPen(painter.brush(), width,
                                style == Trace::Style::Dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
            painter.drawPolyline(points);
        }
    }
    QFont font = painter.font();
    font.setPixelSize(ChartLayout::fontPixels);
    painter.setFont(font);
    for (const auto& [text, box, alignment, colour] : layout.labels) {
        painter.setPen(recolour(colour));
        painter.drawText(box, int{alignment} | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                         text);
    }
    painter.restore();
}

QByteArray svgOf(const Chart& chart, QSize size) {
    const ChartLayout layout(chart, size);
    const auto number = [](double value) { return QString::number(value, 'f', 2); };
    QString svg =
        QString(R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %1 %2" )"
                R"(font-family="DejaVu Sans, sans-serif" font-size="%3">)")
            .arg(size.width())
            .arg(size.height())
            .arg(ChartLayout::fontPixels);
    for (const auto& [points, colour, width, style] : layout.strokes) {
        QStringList pairs;
        for (const QPointF point : points) {
            if (style == Trace::Style::Dots)
                svg += QString(R"(<circle cx="%1" cy="%2" r="%3" fill="%4" stroke="%5"/>)")
                           .arg(number(point.x()), number(point.y()), number(width / 2), colour.name(),
                                theme::panel.name());
            else
                pairs << number(point.x()) + u',' + number(point.y());
        }
        if (!pairs.isEmpty())
            svg +=
                QString(
                    R"(<polyline points="%1" fill="none" stroke="%2" stroke-width="%3" stroke-dasharray="%4"/>)")
                    .arg(pairs.join(u' '), colour.name(), number(std::max(width, 1.0)),
                         style == Trace::Style::Dashed ? "6,3" : "none");
    }
    for (const auto& [text, box, alignment, colour] : layout.labels) {
        const auto [x, anchor] = alignment == Qt::AlignLeft    ? std::pair(box.left(), "start")
                                 : alignment == Qt::AlignRight ? std::pair(box.right(), "end")
                                                               : std::pair(box.center().x(), "middle");
        svg += QString(R"(<text x="%1" y="%2" text-anchor="%3" fill="%4">%5</text>)")
                   .arg(number(x), number(box.center().y() + 4), anchor, colour.name(), text.toHtmlEscaped());
    }
    return (svg + "</svg>").toUtf8();
}

} // namespace warpscope
