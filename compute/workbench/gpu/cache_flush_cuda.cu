// Apart from the runner, which nvcc would take twice as long to compile.

#include "compute/workbench/gpu/cache_flush.h"

namespace warpscope::workbench {
namespace {

constexpr int blockThreads = 256;

__global__ void readAll(uint4* values) {
    uint4& own = values[std::size_t{blockIdx.x} * blockThreads + threadIdx.x];
    if (const uint4 value = own; (value.x | value.y | value.z | value.w) != 0)
        own.x = 0;
}

} // namespace

void flushCache(void* zeros, std::size_t bytes) {
    readAll<<<bytes / sizeof(uint4) / blockThreads, blockThreads>>>(static_cast<uint4*>(zeros));
}

} // namespace warpscope::workbench
