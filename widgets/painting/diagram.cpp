#include "widgets/painting/diagram.h"

#include "app/model/colours.h"

#include <QPolygonF>
#include <QRectF>
#include <QXmlStreamWriter>

#include <cmath>

namespace warpscope {
namespace {

using Style = Diagram::Series::Style;
using Attributes = std::initializer_list<std::pair<const char*, QString>>;

QString number(double value) {
    return QString::number(value, 'f', 1);
}

QString decadeLabel(int exponent, bool isTime) {
    const QStringList units =
        isTime ? QStringList{" ns", " µs", " ms", " s"} : QStringList{"", "k", "M", "G", "T", "P", "E"};
    const int fromLeast = exponent + (isTime ? 6 : 0);
    const int unit = std::clamp<int>(fromLeast / 3, 0, units.size() - 1);
    return QString::number(std::pow(10, fromLeast - 3 * unit)) + units[unit];
}

bool canBeDrawn(QPointF point) {
    return point.x() > 0 && point.y() > 0 && std::isfinite(point.x() * point.y());
}

class Drawing {
public:
    Drawing(const Diagram& diagram, QSize size)
        : m_diagram(diagram), m_xml(&m_bytes),
          m_area(QPointF(60, 22), QPointF(size.width() - 172, size.height() - 36)) {
        QPolygonF logarithms;
        for (const Diagram::Series& series : diagram.series) {
            for (const QPointF point : series.points) {
                if (canBeDrawn(point))
                    logarithms << QPointF(std::log10(point.x()), std::log10(point.y()));
            }
        }
        const QRectF bounds = logarithms.boundingRect();
        m_decades = QRectF(QPointF(bounds.left() - 0.1, std::floor(bounds.top())),
                           QPointF(bounds.right() + 0.1, std::ceil(bounds.bottom() + 0.01)));
        m_xml.writeStartElement("svg");
        write({{"xmlns", "http://www.w3.org/2000/svg"},
               {"width", number(size.width())},
               {"height", number(size.height())},
               {"viewBox", QString("0 0 %1 %2").arg(size.width()).arg(size.height())},
               {"font-family", "DejaVu Sans, sans-serif"},
               {"font-size", "11"}});
    }

    QByteArray draw() {
        drawAxes();
        for (int row = 0; const auto& [position, label] : m_diagram.marks) {
            const double x = xOf(std::log10(position));
            line({{x, m_area.top()}, {x, m_area.bottom()}}, theme::muted, Style::Dashed, 1);
            const bool toTheLeft = x > m_area.center().x();
            text({x + (toTheLeft ? -5 : 5), m_area.top() + 14 * ++row}, label, toTheLeft ? "end" : "start",
                 theme::text);
        }
        for (int row = 0; const Diagram::Series& series : m_diagram.series) {
            QList<QPointF> points;
            for (const QPointF point : series.points) {
                if (canBeDrawn(point))
                    points << QPointF(xOf(std::log10(point.x())), yOf(std::log10(point.y())));
            }
            line(points, series.colour, series.style, 2);
            const QPointF key(m_area.right() + 22, m_area.top() + 6 + 17 * row++);
            line(series.style == Style::Dots ? QList{key} : QList{key - QPointF(9, 0), key + QPointF(9, 0)},
                 series.colour, series.style, 2);
            text(key + QPointF(15, 4), series.name, "start", theme::text);
        }
        m_xml.writeEndElement();
        return m_bytes;
    }

private:
    double xOf(double decade) const {
        return m_area.left() + (decade - m_decades.left()) / m_decades.width() * m_area.width();
    }
    double yOf(double decade) const {
        return m_area.bottom() - (decade - m_decades.top()) / m_decades.height() * m_area.height();
    }

    void write(Attributes attributes) {
        for (const auto& [name, value] : attributes)
            m_xml.writeAttribute(name, value);
    }

    void element(const char* name, Attributes attributes, const QString& content = {}) {
        m_xml.writeStartElement(name);
        write(attributes);
        m_xml.writeCharacters(content);
        m_xml.writeEndElement();
    }

    void text(QPointF place, const QString& content, const char* anchor,
              const QColor& colour = theme::muted) {
        element("text",
                {{"x", number(place.x())},
                 {"y", number(place.y())},
                 {"text-anchor", anchor},
                 {"fill", colour.name()}},
                content);
    }

    void line(const QList<QPointF>& points, const QColor& colour, Style style, double width) {
        QStringList pairs;
        for (const QPointF point : points) {
            pairs << number(point.x()) + u',' + number(point.y());
            if (style == Style::Dots)
                element("circle", {{"cx", number(point.x())},
                                   {"cy", number(point.y())},
                                   {"r", "5"},
                                   {"fill", colour.name()},
                                   {"stroke", theme::panel.name()}});
        }
        if (style != Style::Dots)
            element("polyline", {{"points", pairs.join(u' ')},
                                 {"fill", "none"},
                                 {"stroke", colour.name()},
                                 {"stroke-width", number(width)},
                                 {"stroke-dasharray", style == Style::Dashed ? "5,4" : "none"}});
    }

    void drawAxes() {
        const auto stepFor = [](double decades, double length, double room) {
            return std::max(1, static_cast<int>(std::ceil(decades * room / std::max(length, 1.0))));
        };
        for (auto decade = static_cast<int>(std::ceil(m_decades.left())); decade <= m_decades.right();
             decade += stepFor(m_decades.width(), m_area.width(), 44)) {
            line({{xOf(decade), m_area.top()}, {xOf(decade), m_area.bottom()}}, theme::line, Style::Line, 1);
            text({xOf(decade), m_area.bottom() + 15}, decadeLabel(decade, false), "middle");
        }
        for (auto decade = static_cast<int>(m_decades.top()); decade <= m_decades.bottom();
             decade += stepFor(m_decades.height(), m_area.height(), 18)) {
            line({{m_area.left(), yOf(decade)}, {m_area.right(), yOf(decade)}}, theme::line, Style::Line, 1);
            text({m_area.left() - 6, yOf(decade) + 4}, decadeLabel(decade, m_diagram.isTime), "end");
        }
        text({m_area.center().x(), m_area.bottom() + 31}, m_diagram.across, "middle");
        text({m_area.left(), 13}, m_diagram.up, "start");
    }

    const Diagram& m_diagram;
    QByteArray m_bytes;
    QXmlStreamWriter m_xml;
    QRectF m_area;
    /// The powers of ten that the area spans; its top is the lowest.
    QRectF m_decades;
};

} // namespace

QByteArray svgOf(const Diagram& diagram, QSize size) {
    return Drawing(diagram, size).draw();
}

} // namespace warpscope
