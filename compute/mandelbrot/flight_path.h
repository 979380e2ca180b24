#pragma once

#include "compute/mandelbrot/place.h"

namespace warpscope::mandelbrot {

/// The way from one place to another: out until both are in view, and then in.
class FlightPath {
public:
    FlightPath(Place from, Place to);

    /// Of zooming, with some added for the way across.
    double octaves() const { return m_outward + m_inward; }
    /// `share` runs from 0 to 1, at an even speed.
    Place at(double share) const;

private:
    Place m_from;
    Place m_to;
    /// log2 of the height of the highest view.
    double m_top = 0;
    /// How much of the way across lies before that view.
    double m_crossedAtTop = 0;
    double m_outward = 0;
    double m_inward = 0;
};

} // namespace warpscope::mandelbrot
