#pragma once

#include <cuda_runtime.h>

#include <cstddef>

// A forward FFT of 512 to 4096 complex values by one block, in three Stockham passes. Of n/16 threads, thread
// t holds elements t, t + n/16, t + 2n/16 ... in registers, before and after.
namespace warpscope::fingerprint {

inline constexpr int valuesPerThread = 16;

__device__ inline float2 operator+(float2 a, float2 b) {
    return {a.x + b.x, a.y + b.y};
}

__device__ inline float2 operator-(float2 a, float2 b) {
    return {a.x - b.x, a.y - b.y};
}

__device__ inline float2 operator*(float2 a, float2 b) {
    return {fmaf(a.x, b.x, -a.y * b.y), fmaf(a.x, b.y, a.y * b.x)};
}

/// e^(−2πi · numerator/denominator).
__device__ inline float2 rootOfUnity(int numerator, int denominator) {
    const double halfTurns = -2.0 * numerator / denominator;
    return {static_cast<float>(cospi(halfTurns)), static_cast<float>(sinpi(halfTurns))};
}

/// The DFT of in[0], in[stride] ... into out[0], out[1] ... It unrolls to straight code on registers.
template <int size, int stride>
__device__ __forceinline__ void smallDft(const float2* in, float2* out) {
    if constexpr (size == 1) {
        out[0] = in[0];
    } else {
        constexpr float cosines[] = {1, 0.92387953F,  0.70710678F,  0.38268343F,
                                     0, -0.38268343F, -0.70710678F, -0.92387953F};
        smallDft<size / 2, 2 * stride>(in, out);
        smallDft<size / 2, 2 * stride>(in + stride, out + size / 2);
#pragma unroll
        for (int k = 0; k < size / 2; ++k) {
            const int sixteenths = k * 16 / size;
            const float2 root{cosines[sixteenths],
                              -cosines[sixteenths < 4 ? 4 - sixteenths : sixteenths - 4]};
            const float2 odd = out[k + size / 2];
            const float2 turned = sixteenths == 0   ? odd
                                  : sixteenths == 4 ? float2{odd.y, -odd.x}
                                                    : odd * root;
            out[k + size / 2] = out[k] - turned;
            out[k] = out[k] + turned;
        }
    }
}

template <int n>
struct BlockFft {
    static constexpr int threads = n / valuesPerThread;
    /// One padding slot after every 16 avoids bank conflicts in the first pass's stores.
    static constexpr std::size_t sharedBytes = sizeof(float2) * (n + n / 16);
    static constexpr int twiddleCount = 256 + n;

    /// The twiddle factors of the second pass and then the third, in the order in which threads read them.
    __device__ static float2 twiddle(int index) {
        return index < 256 ? rootOfUnity(index / 16 * (index % 16), 256)
                           : rootOfUnity((index / 256 - 1) * (index % 256), n);
    }

    /// Other threads may still be reading `shared` when this begins, and when it ends.
    __device__ __forceinline__ static void transform(float2 (&values)[valuesPerThread], float2* shared,
                                                     const float2* __restrict__ twiddles) {
        const int t = threadIdx.x;
        pass(values, shared, 17 * t, 1);
#pragma unroll
        for (int i = 1; i < 16; ++i)
            values[i] = values[i] * __ldg(twiddles + 16 * i + t % 16);
        pass(values, shared, t / 16 * (256 + 16) + t % 16, 17);

        constexpr int radix = n / 256;
        constexpr int butterflies = valuesPerThread / radix;
#pragma unroll
        for (int b = 0; b < butterflies; ++b) {
#pragma unroll
            for (int i = 1; i < radix; ++i)
                values[b + i * butterflies] =
                    values[b + i * butterflies] * __ldg(twiddles + 256 * (i + 1) + t + b * threads);
            float2 out[radix];
            smallDft<radix, butterflies>(values + b, out);
#pragma unroll
            for (int i = 0; i < radix; ++i)
                values[b + i * butterflies] = out[i];
        }
    }

private:
    __device__ __forceinline__ static void pass(float2 (&values)[valuesPerThread], float2* shared,
                                                int firstSlot, int slotStep) {
        float2 out[16];
        smallDft<16, 1>(values, out);
        __syncthreads();
#pragma unroll
        for (int i = 0; i < 16; ++i)
            shared[firstSlot + i * slotStep] = out[i];
        __syncthreads();
#pragma unroll
        for (int i = 0; i < 16; ++i)
            values[i] = shared[threadIdx.x + threadIdx.x / 16 + i * (threads + threads / 16)];
    }
};

} // namespace warpscope::fingerprint
