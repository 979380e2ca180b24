#pragma once

#include <cuda_runtime.h>

namespace warpscope {

inline constexpr int warpLanes = 32;

/// A warp all-reduce: every lane gets the combination of all lanes' values. The whole warp must call it.
template <typename T, typename Combine>
__device__ T acrossWarp(T value, const Combine& combine) {
    for (int distance = warpLanes / 2; distance > 0; distance /= 2)
        value = combine(value, __shfl_xor_sync(0xFFFFFFFF, value, distance));
    return value;
}

template <typename T>
__device__ T leastOfWarp(T value) {
    return acrossWarp(value, [](T first, T second) { return second < first ? second : first; });
}

} // namespace warpscope
