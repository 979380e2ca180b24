#pragma once

#include "app/files/locations/location.h"

namespace warpscope {

// Fraktaler 3's .f3.toml.

bool isF3(const QString& text);
Location readF3(const QString& text);
QByteArray f3Text(const Location& location);

} // namespace warpscope
