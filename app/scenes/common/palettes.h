#pragma once

#include "app/model/gradient.h"

#include <QStringList>

namespace warpscope {

/// Palettes that join up end to end, for counts without an upper bound.
QStringList cyclicPaletteNames();

/// From a Palette parameter's value: such a name, a list of colours, or a .map file.
Stops cyclicStops(const QString& value);

/// Palettes from dark to light, for values in a range.
QStringList rampPaletteNames();

/// A ramp: the same Array each time, so it is uploaded once. "difference" is dark in the middle.
Array paletteNamed(const QString& name);

} // namespace warpscope
