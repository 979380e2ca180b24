#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>

namespace warpscope {

/// Calls `body(first, last)` on all worker threads, over pieces of [0, count) of about `grain` items or more.
/// An exception from one piece drops the pieces that have not begun, and reaches the caller.
void parallelFor(std::int64_t count, std::int64_t grain,
                 const std::function<void(std::int64_t, std::int64_t)>& body);

/// A grain size that makes scheduling overhead small, for items of this many elements.
inline std::int64_t grainFor(std::int64_t elementsPerItem) {
    return std::max<std::int64_t>(1, 32768 / std::max<std::int64_t>(1, elementsPerItem));
}

int workerThreadCount();

/// From now on parallelFor leaves one core free for a GUI thread, unless there are only two cores.
void reserveOneCore();

} // namespace warpscope
