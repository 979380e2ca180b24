#pragma once

#include "app/model/chart.h"

#include <QWidget>

namespace warpscope {

/// A list of labelled values, each drawn above a thin bar.
class BarList : public QWidget {
public:
    BarList();

    void setBars(std::vector<Bar> bars);
    const std::vector<Bar>& bars() const { return m_bars; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont detailFont() const;
    int heightOf(const Bar& bar) const;

    std::vector<Bar> m_bars;
};

} // namespace warpscope
