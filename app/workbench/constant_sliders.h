#pragma once

#include "app/kernels/source_text.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace warpscope {

/// A slider for each constant that the text marks.
class ConstantSliders : public QWidget {
    Q_OBJECT

public:
    ConstantSliders();

    void setConstants(const std::vector<MarkedConstant>& constants);

Q_SIGNALS:
    void chosen(const warpscope::MarkedConstant& constant, int value);

private:
    struct Row {
        QLabel* label;
        QSlider* slider;
    };

    void addRow();
    void showLabel(std::size_t index, int position) const;

    std::vector<MarkedConstant> m_constants;
    std::vector<Row> m_rows;
};

} // namespace warpscope
