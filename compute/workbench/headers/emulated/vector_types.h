#pragma once

#define WARPSCOPE_VECTORS(name, T)                                                                           \
    struct name##1 { T x; };                                                                                 \
    struct alignas(2 * sizeof(T)) name##2 { T x, y; };                                                       \
    struct name##3 { T x, y, z; };                                                                           \
    struct alignas(sizeof(T) < 8 ? 4 * sizeof(T) : 16) name##4 { T x, y, z, w; };                            \
    WARPSCOPE_INLINE name##1 make_##name##1(T x) { return {x}; }                                             \
    WARPSCOPE_INLINE name##2 make_##name##2(T x, T y) { return {x, y}; }                                     \
    WARPSCOPE_INLINE name##3 make_##name##3(T x, T y, T z) { return {x, y, z}; }                             \
    WARPSCOPE_INLINE name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }

WARPSCOPE_VECTORS(char, signed char)
WARPSCOPE_VECTORS(uchar, unsigned char)
WARPSCOPE_VECTORS(short, short)
WARPSCOPE_VECTORS(ushort, unsigned short)
WARPSCOPE_VECTORS(int, int)
WARPSCOPE_VECTORS(uint, unsigned)
WARPSCOPE_VECTORS(long, long)
WARPSCOPE_VECTORS(ulong, unsigned long)
WARPSCOPE_VECTORS(longlong, long long)
WARPSCOPE_VECTORS(ulonglong, unsigned long long)
WARPSCOPE_VECTORS(float, float)
WARPSCOPE_VECTORS(double, double)

struct dim3 {
    unsigned x, y, z;

    WARPSCOPE_INLINE constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
    WARPSCOPE_INLINE constexpr dim3(uint3 other) : x(other.x), y(other.y), z(other.z) {}
    WARPSCOPE_INLINE constexpr operator uint3() const { return {x, y, z}; }
};

// The emulator sets these. They are const here, so that reading them calls no hook. For that, the last two
// cannot be dim3, which has a constructor.
extern "C" const uint3 threadIdx, blockIdx, blockDim, gridDim;
static constexpr int warpSize = 32;

namespace warpscope::emulator {

template <typename T>
WARPSCOPE_INLINE Bits toBits(T value) {
    static_assert(sizeof(T) <= sizeof(Bits), "CUDA moves at most 8 bytes in a shuffle or an atomic");
    union {
        Bits bits;
        T value;
    } both{0};
    both.value = value;
    return both.bits;
}

template <typename T>
WARPSCOPE_INLINE T fromBits(Bits bits) {
    union {
        Bits bits;
        T value;
    } both{bits};
    return both.value;
}

} // namespace warpscope::emulator
