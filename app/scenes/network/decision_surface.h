#pragma once

#include "app/scenes/network/dataset.h"
#include "compute/core/picture.h"

#include <QPointF>

namespace warpscope {

/// The plane of the training rows' first two principal components, with the rows projected onto it.
class DecisionSurface {
public:
    static constexpr int side = 600;

    explicit DecisionSurface(const Dataset& dataset);

    /// Side × side × RGB: the predicted class on that plane, and a dot per row. Test rows are rings.
    Array paint(const Dataset& dataset, const network::Topology& topology, const Array& state) const;
    /// The example whose dot lies at this pixel, if any.
    std::optional<int> exampleAt(QPointF pixel) const;

private:
    std::vector<float> m_across;
    std::vector<float> m_up;
    /// Each dot's example index and its position in pixels.
    std::vector<std::pair<int, QPointF>> m_dots;
};

Rgba classColour(int number);

} // namespace warpscope
