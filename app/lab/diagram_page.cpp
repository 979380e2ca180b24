#include "app/lab/diagram_page.h"

#include "widgets/common/box_layout.h"
#include "widgets/common/theme.h"
#include "widgets/plots/plot.h"

#include <QLabel>

namespace warpscope {

DiagramPage::DiagramPage(Draw draw, Explain explain)
    : m_draw(std::move(draw)), m_explain(std::move(explain)) {
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(16);
    for (Half& half : m_halves) {
        half = {new QWidget, theme::makeLabel("value"), new Plot(0), theme::makeLabel("small")};
        auto* inside =
            layOut<QVBoxLayout>(half.holder, {half.caption, half.plot, half.explanation}, half.plot);
        inside->setContentsMargins({});
        inside->setSpacing(2);
        layout->addWidget(half.holder, 1);
    }
}

void DiagramPage::showMeasurements(const Measurements& live, const Measurements& recorded) {
    for (const auto& [half, measurements] : {std::pair(m_halves[0], &live), {m_halves[1], &recorded}}) {
        half.caption->setText(measurements->caption);
        half.plot->setChart(measurements->result ? m_draw(*measurements) : Chart());
        half.explanation->setText(measurements->result ? m_explain(*measurements->result) : QString());
    }
    m_halves[1].holder->setVisible(recorded.result.has_value());
}

} // namespace warpscope
