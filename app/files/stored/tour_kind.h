#pragma once

#include "app/files/input_file.h"

namespace warpscope {

enum class TourKind { None, Tour, View };

/// Decides by the first [[step]] or [view] heading in the file.
TourKind tourKindOf(const InputFile& file);

} // namespace warpscope
