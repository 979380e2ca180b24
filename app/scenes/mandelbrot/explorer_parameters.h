#pragma once

#include "app/files/locations/location.h"
#include "app/model/parameter.h"
#include "app/scenes/scene_parts.h"
#include "compute/mandelbrot/mandelbrot.h"
#include "compute/mandelbrot/place.h"

namespace warpscope {

namespace keys {
constexpr Key<QString> entry{"entry"};
constexpr Key<QString> re{"re"};
constexpr Key<QString> im{"im"};
constexpr Key<QString> zoom{"zoom"};
constexpr Key<std::optional<std::int64_t>> iterations{"iterations"};
constexpr Key<QString> palette{"palette"};
constexpr Key<EscapeLook::Law> colouring{"colouring", "smooth histogram distance fixed"};
constexpr Key<double> density{"density"};
constexpr Key<double> phase{"phase"};
constexpr Key<double> lighting{"lighting"};
constexpr Key<int> lightAngle{"light-angle"};
constexpr Key<double> rotation{"rotation"};
constexpr Key<bool> flip{"flip"};
constexpr Key<bool> julia{"julia"};
constexpr Key<bool> magnify{"magnify"};
constexpr Key<std::optional<mandelbrot::Numbers>> numbers{"numbers", "float double"};
constexpr Key<std::optional<int>> antialias{"antialias"};
constexpr Key size = savedSizeKey;
} // namespace keys

const std::vector<Parameter>& explorerParameters();

/// The settings that define the location.
inline const QStringList explorerPlaceKeys{keys::re,       keys::im,   keys::zoom,
                                           keys::rotation, keys::flip, keys::iterations};

mandelbrot::Place placeIn(const Settings& settings);
/// The colouring parameters, except those that depend on the picture's size.
EscapeLook lookIn(const Settings& settings, const CountSpread& spread);

/// Throws InputError for a value that is out of range.
Changes settingsOf(const Location& location);

/// Includes every setting that affects the picture. A palette file is stored as its colours.
Location locationOf(const Settings& settings, std::int64_t iterations);

} // namespace warpscope
