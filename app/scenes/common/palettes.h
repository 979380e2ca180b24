#pragma once

#include "app/model/gradient.h"

#include <QStringList>

namespace warpscope {

/// Palettes that wrap around, for iteration counts, which have no upper bound.
QStringList cyclicPaletteNames();

/// `value` is a cyclic palette's name, a list of colours, or the path of a .map file.
Stops cyclicStops(const QString& value);

/// Palettes from dark to light, for values in a range.
QStringList rampPaletteNames();

/// Returns the same Array on each call, so it is uploaded only once. "difference" is a diverging ramp.
Array paletteNamed(const QString& name);

} // namespace warpscope
