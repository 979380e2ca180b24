#pragma once

#include "compute/core/array.h"

namespace warpscope {

/// Copies between host arrays of equal size, past the cache: for a target that is not read again soon, this
/// spares the memory bus a third of its traffic.
void copyPastCache(const Array& from, const Array& to);

} // namespace warpscope
