#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>

namespace warpscope {

/// Calls `body(first, last)` on all worker threads, over pieces of [0, count) of about `grain` items or more.
/// An exception from one piece drops the pieces that have not begun, and reaches the caller.
void parallelFor(std::int64_t count, std::int64_t grain,
                 const std::function<void(std::int64_t, std::int64_t)>& body);

/// A grain at which a piece's work outweighs handing it out, for items of this many elements.
inline std::int64_t grainFor(std::int64_t elementsPerItem) {
    return std::max<std::int64_t>(1, 32768 / std::max<std::int64_t>(1, elementsPerItem));
}

int workerThreadCount();

/// Keeps parallelFor off one core from now on, for a GUI thread. A machine with two cores has none to spare.
void reserveOneCore();

} // namespace warpscope
