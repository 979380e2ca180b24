#pragma once

#include <cstddef>

namespace warpscope::workbench {

/// Queues a read of this much device memory, which must hold zeros. Like our own benchmarks' flush, it leaves
/// nothing in the cache to be written back.
void flushCache(void* zeros, std::size_t bytes);

} // namespace warpscope::workbench
