#include "app/workbench/constant_sliders.h"

#include "widgets/common/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QSlider>

namespace warpscope {

ConstantSliders::ConstantSliders() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 4, 10, 0);
    grid->setVerticalSpacing(0);
}

void ConstantSliders::addRow() {
    const std::size_t index = m_rows.size();
    const Row& row = m_rows.emplace_back(Row{theme::makeLabel("muted"), new QSlider(Qt::Horizontal)});
    row.label->setWordWrap(false);
    row.slider->setObjectName(QString("constant%1").arg(index));
    // Each value is a compilation, so it is chosen when the slider is let go.
    row.slider->setTracking(false);
    row.slider->setPageStep(1);
    auto* grid = static_cast<QGridLayout*>(layout());
    const auto place = static_cast<int>(index);
    grid->addWidget(row.label, place / 2, place % 2 * 2);
    grid->addWidget(row.slider, place / 2, place % 2 * 2 + 1);
    connect(row.slider, &QSlider::sliderMoved, this, [=, this](int position) { showLabel(index, position); });
    connect(row.slider, &QSlider::valueChanged, this, [=, this](int position) {
        const MarkedConstant constant = m_constants.at(index);
        Q_EMIT chosen(constant, constant.choices.at(position));
    });
}

void ConstantSliders::showLabel(std::size_t index, int position) const {
    const MarkedConstant& constant = m_constants.at(index);
    m_rows[index].label->setText(
        QString("%1 = %2").arg(constant.name.left(24)).arg(constant.choices.at(position)));
}

void ConstantSliders::setConstants(const std::vector<MarkedConstant>& constants) {
    m_constants = constants;
    while (m_rows.size() < constants.size())
        addRow();
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const auto [label, slider] = m_rows[index];
        label->setVisible(index < constants.size());
        slider->setVisible(index < constants.size());
        if (index >= constants.size())
            continue;
        const MarkedConstant& constant = constants[index];
        const QSignalBlocker blocker(slider);
        slider->setAccessibleName(constant.name);
        slider->setRange(0, static_cast<int>(constant.choices.size()) - 1);
        slider->setValue(
            static_cast<int>(std::ranges::find(constant.choices, constant.value) - constant.choices.begin()));
        // Wide enough for any value, so that the slider stays under the mouse.
        showLabel(index, slider->maximum());
        label->setMinimumWidth(label->fontMetrics().horizontalAdvance(label->text()));
        showLabel(index, slider->value());
    }
    setVisible(!constants.empty());
}

} // namespace warpscope
