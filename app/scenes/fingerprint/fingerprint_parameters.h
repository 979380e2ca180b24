#pragma once

#include "app/model/parameter.h"

namespace warpscope {

std::vector<Parameter> fingerprintParameters();

/// Those that describe a headerless file.
inline const QStringList rawLayoutKeys{"samples", "lines", "dtype", "offset", "big-endian", "shift"};

} // namespace warpscope
