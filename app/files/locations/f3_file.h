#pragma once

#include "app/files/locations/location.h"

// The .f3.toml format of Fraktaler 3.
namespace warpscope {

bool isF3(const QString& text);
Location readF3(const QString& text);
QByteArray f3Text(const Location& location);

} // namespace warpscope
