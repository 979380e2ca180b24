#pragma once

#include "app/files/locations/location.h"
#include "app/model/parameter.h"

namespace warpscope {

/// Throws InputError for a value that is out of range.
Changes settingsOf(const Location& location);

/// Includes every setting that affects the picture. A palette file is stored as its colours.
Location locationOf(const Settings& settings, std::int64_t iterations);

} // namespace warpscope
