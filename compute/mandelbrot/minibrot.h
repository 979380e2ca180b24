#pragma once

#include "compute/core/progress.h"
#include "compute/mandelbrot/place.h"

#include <optional>

namespace warpscope::mandelbrot {

/// A small copy of the set.
struct Minibrot {
    /// Centred on its nucleus, with the rotation of the view in which it was found.
    Place place;
    std::int64_t period = 0;
};

/// The largest one near `seed`, a point on screen (right, up), that is still small in this view. Periods are
/// tried up to `limit`.
std::optional<Minibrot> findMinibrot(const Place& view, std::complex<double> seed, std::int64_t limit,
                                     const Progress& progress = {});

} // namespace warpscope::mandelbrot
