#pragma once

#include "app/files/locations/location.h"

// The .par format of Fractint.
namespace warpscope {

bool isPar(const QString& text);
/// Reads the named entry. If `entry` is empty, reads the first one that shows the Mandelbrot set.
Location readPar(const QString& text, const QString& entry);

} // namespace warpscope
