#pragma once

// Marks functions that both the CPU and the GPU run, so that they use the same arithmetic.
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
