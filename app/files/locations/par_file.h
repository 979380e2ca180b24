#pragma once

#include "app/files/locations/location.h"

namespace warpscope {

// Fractint's .par.

bool isPar(const QString& text);
/// The entry of that name; without one, the first that shows the Mandelbrot set.
Location readPar(const QString& text, const QString& entry);

} // namespace warpscope
