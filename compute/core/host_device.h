#pragma once

// Marks arithmetic that the CPU and the GPU share, so that the two cannot drift apart.
#ifdef __CUDACC__
#define WARPSCOPE_HD __host__ __device__ __forceinline__
#else
#define WARPSCOPE_HD inline
#endif

namespace warpscope {

template <typename T>
WARPSCOPE_HD constexpr T divideRoundingUp(T value, T divisor) {
    return (value + divisor - 1) / divisor;
}

} // namespace warpscope
