#pragma once

#include "app/files/locations/location.h"

// The .kfr format of Kalles Fraktaler. Warpscope adds one line of its own, which Kalles Fraktaler ignores.
namespace warpscope {

bool isKfr(const QString& text);
Location readKfr(const QString& text);
QByteArray kfrText(const Location& location);

} // namespace warpscope
