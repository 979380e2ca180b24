#pragma once

#include "widgets/diagram.h"

#include <QWidget>

namespace warpscope {

class DiagramView : public QWidget {
public:
    void setDiagram(Diagram diagram);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Diagram m_diagram;
};

} // namespace warpscope
