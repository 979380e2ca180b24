#pragma once

#include "app/files/locations/location.h"
#include "app/model/parameter.h"

namespace warpscope {

/// Checked. Throws InputError for a value that is out of range.
Changes settingsOf(const Location& location);

/// With every setting that shapes the picture, and a palette from a file as its colours.
Location locationOf(const Settings& settings, std::int64_t iterations);

} // namespace warpscope
