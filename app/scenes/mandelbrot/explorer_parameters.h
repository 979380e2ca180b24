#pragma once

#include "app/model/parameter.h"
#include "compute/core/picture.h"
#include "compute/mandelbrot/place.h"

namespace warpscope {

const std::vector<Parameter>& explorerParameters();

/// Those that say where the view is.
inline const QStringList placeKeys{"re", "im", "zoom", "rotation", "flip", "iterations"};

mandelbrot::Place placeIn(const Settings& settings);
/// Nothing for "auto".
std::optional<std::int64_t> iterationsIn(const Settings& settings);
/// All but what depends on the picture.
EscapeLook lookIn(const Settings& settings, const CountSpread& spread);

} // namespace warpscope
