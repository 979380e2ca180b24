#include "widgets/timing/speed_up_card.h"

#include "app/model/timing_text.h"
#include "widgets/common/box_layout.h"
#include "widgets/common/theme.h"

#include <QLabel>

namespace warpscope {

SpeedUpCard::SpeedUpCard(const QString& name, const QString& title)
    : m_figure(theme::makeLabel("undecided")), m_caption(theme::makeLabel("small")) {
    setObjectName("card");
    m_figure->setObjectName(name + "Figure");
    m_caption->setObjectName(name + "Caption");
    m_caption->setAlignment(Qt::AlignTop);
    auto* layout =
        layOut<QVBoxLayout>(this, {theme::makeLabel("small", title), m_figure, m_caption}, m_caption);
    layout->setContentsMargins(10, 6, 4, 7);
    layout->setSpacing(0);
}

void SpeedUpCard::setSpeedUp(const SpeedUp& speedUp, bool hasGpu) {
    m_figure->setText(headlineText(speedUp));
    theme::setRole(m_figure, speedUp.outcome == SpeedUp::Outcome::Faster   ? "won"
                             : speedUp.outcome == SpeedUp::Outcome::Slower ? "lost"
                                                                           : "undecided");
    m_caption->setText(intervalText(speedUp) + u'\n' + outcomeText(speedUp, hasGpu));
}

} // namespace warpscope
