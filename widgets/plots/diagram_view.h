#pragma once

#include "widgets/painting/diagram.h"

#include <QWidget>

namespace warpscope {

class DiagramView : public QWidget {
    Q_OBJECT

public:
    void setDiagram(Diagram diagram);
    const Diagram& diagram() const { return m_diagram; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Diagram m_diagram;
};

} // namespace warpscope
