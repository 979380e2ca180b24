#pragma once

#include "compute/mandelbrot/big_number.h"

#include <complex>

namespace warpscope::mandelbrot {

inline constexpr double deepestZoomDecades = 100'000;

/// A view's position and zoom, in arbitrary precision. The view's height is 4/zoom.
struct Place {
    BigComplex centre;
    BigNumber zoom{1};
    /// The screen's rightward direction is e^(i·degrees).
    double degrees = 0;
    /// The imaginary axis points down.
    bool flipped = false;

    /// From decimal text, with as many of its digits as the zoom needs. Throws InputError.
    static Place parse(const std::string& re, const std::string& im, const std::string& zoom,
                       double degrees = 0, bool flipped = false);

    double log2Height() const { return 2 - zoom.log2(); }
    /// The precision that orbits here need.
    long bits() const;
    /// Enough decimals for a millionth of a pixel.
    int decimals() const;

    /// From an offset on screen (right, up) to one in the plane, and back. Both are in view heights.
    std::complex<double> toPlane(std::complex<double> onScreen) const;
    std::complex<double> toScreen(std::complex<double> inPlane) const;
    /// The point at an offset on screen.
    BigComplex pointAt(std::complex<double> onScreen) const;
    /// From the centre to a point, in the plane and in view heights.
    Wide<double> offsetOf(const BigComplex& point) const;
};

} // namespace warpscope::mandelbrot
