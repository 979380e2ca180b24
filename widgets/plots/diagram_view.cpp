#include "widgets/plots/diagram_view.h"

#include "widgets/common/theme.h"

#include <QPainter>
#include <QSvgRenderer>

namespace warpscope {

void DiagramView::setDiagram(Diagram diagram) {
    m_diagram = std::move(diagram);
    update();
}

void DiagramView::paintEvent(QPaintEvent*) {
    if (m_diagram.series.empty())
        return;
    QPainter painter(this);
    painter.fillRect(rect(), theme::panel);
    QSvgRenderer(svgOf(m_diagram, size())).render(&painter, rect());
}

} // namespace warpscope
