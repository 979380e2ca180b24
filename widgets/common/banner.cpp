#include "widgets/common/banner.h"

#include "widgets/common/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace warpscope {

Banner::Banner() : m_label(theme::makeLabel("banner")) {
    setObjectName("banner");
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the window.
    m_label->setMinimumWidth(1);
    auto* dismiss = new QToolButton;
    dismiss->setText("×");
    dismiss->setAccessibleName(tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, [this] { setMessage({}); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 8, 8, 8);
    layout->addWidget(m_label, 1);
    layout->addWidget(dismiss, 0, Qt::AlignTop);
    hide();
}

void Banner::setMessage(const QString& message) {
    m_label->setText(message);
    setVisible(!message.isEmpty());
}

QString Banner::message() const {
    return m_label->text();
}

} // namespace warpscope
