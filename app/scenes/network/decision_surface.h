#pragma once

#include "app/scenes/network/dataset.h"
#include "compute/core/picture.h"

#include <QPointF>

namespace warpscope {

/// The plane through the mean in which the training rows spread most, with the rows seen from above.
class DecisionSurface {
public:
    static constexpr int side = 600;

    explicit DecisionSurface(const Dataset& dataset);

    /// Side × side × RGB: the network's verdict on that plane, and a dot for each row. Test rows are rings.
    Array paint(const Dataset& dataset, const network::Topology& topology, const Array& state) const;
    /// The example whose dot lies at this pixel, if any.
    std::optional<int> exampleAt(QPointF pixel) const;

private:
    std::vector<float> m_across;
    std::vector<float> m_up;
    /// Examples, and their places in pixels.
    std::vector<std::pair<int, QPointF>> m_dots;
};

Rgba classColour(int number);

} // namespace warpscope
