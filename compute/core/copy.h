#pragma once

#include "compute/core/array.h"

namespace warpscope {

/// Copies between host arrays of equal size with non-temporal stores, which bypass the cache. If the target
/// is not read again soon, this saves a third of the memory traffic.
void copyNonTemporal(const Array& from, const Array& to);

} // namespace warpscope
