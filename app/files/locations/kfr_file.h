#pragma once

#include "app/files/locations/location.h"

namespace warpscope {

// Kalles Fraktaler's .kfr. Warpscope adds a line of its own, which that program passes over.

bool isKfr(const QString& text);
Location readKfr(const QString& text);
QByteArray kfrText(const Location& location);

} // namespace warpscope
