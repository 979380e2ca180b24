#pragma once

#include "compute/core/picture.h"

#include <QStringList>

namespace warpscope {

/// Palettes that join up end to end, for counts without an upper bound.
QStringList cyclicPaletteNames();

/// Palettes from dark to light, for values in a range.
QStringList rampPaletteNames();

/// The same Array each time, so it is uploaded once. "difference" is a ramp that is dark in the middle.
Array paletteNamed(const QString& name);

} // namespace warpscope
