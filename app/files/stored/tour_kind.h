#pragma once

#include "app/files/input_file.h"

namespace warpscope {

enum class TourKind { None, Tour, View };

/// By the first heading in it.
TourKind tourKindOf(const InputFile& file);

} // namespace warpscope
