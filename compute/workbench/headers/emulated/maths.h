#pragma once

// What CUDA adds to <math.h>. The fast and approximate functions are exact here.

#define WARPSCOPE_MIN_MAX(Result, First, Second)                                                             \
    WARPSCOPE_INLINE constexpr Result min(First a, Second b) {                                               \
        return (Result)b < (Result)a ? (Result)b : (Result)a;                                                \
    }                                                                                                        \
    WARPSCOPE_INLINE constexpr Result max(First a, Second b) {                                               \
        return (Result)a < (Result)b ? (Result)b : (Result)a;                                                \
    }
#define WARPSCOPE_MIN_MAX_OF(T)                                                                              \
    WARPSCOPE_MIN_MAX(T, T, T)                                                                               \
    WARPSCOPE_MIN_MAX(unsigned T, unsigned T, unsigned T)                                                    \
    WARPSCOPE_MIN_MAX(unsigned T, T, unsigned T)                                                             \
    WARPSCOPE_MIN_MAX(unsigned T, unsigned T, T)

WARPSCOPE_MIN_MAX_OF(int)
WARPSCOPE_MIN_MAX_OF(long)
WARPSCOPE_MIN_MAX_OF(long long)

#define WARPSCOPE_FUNCTION(Result, name, parameters, value)                                                  \
    WARPSCOPE_INLINE Result name parameters { return value; }

WARPSCOPE_FUNCTION(float, min, (float a, float b), fminf(a, b))
WARPSCOPE_FUNCTION(float, max, (float a, float b), fmaxf(a, b))
WARPSCOPE_FUNCTION(double, min, (double a, double b), fmin(a, b))
WARPSCOPE_FUNCTION(double, max, (double a, double b), fmax(a, b))
WARPSCOPE_FUNCTION(double, min, (float a, double b), fmin(a, b))
WARPSCOPE_FUNCTION(double, max, (float a, double b), fmax(a, b))
WARPSCOPE_FUNCTION(double, min, (double a, float b), fmin(a, b))
WARPSCOPE_FUNCTION(double, max, (double a, float b), fmax(a, b))
WARPSCOPE_FUNCTION(unsigned, umin, (unsigned a, unsigned b), min(a, b))
WARPSCOPE_FUNCTION(unsigned, umax, (unsigned a, unsigned b), max(a, b))
WARPSCOPE_FUNCTION(long long, llmin, (long long a, long long b), min(a, b))
WARPSCOPE_FUNCTION(long long, llmax, (long long a, long long b), max(a, b))

// The C library declares these names for itself.
#define __expf expf
#define __exp10f exp10f
#define __logf logf
#define __log2f log2f
#define __log10f log10f
#define __powf powf
#define __sinf sinf
#define __cosf cosf
#define __tanf tanf
#define __sincosf sincosf
#define rsqrtf(x) (1 / sqrtf(x))
#define rsqrt(x) (1 / sqrt(x))
#define sinpif(x) float(sin(M_PI * (x)))
#define cospif(x) float(cos(M_PI * (x)))
#define sinpi(x) sin(M_PI*(x))
#define cospi(x) cos(M_PI*(x))

#define sincospif(x, sine, cosine) sincosf(M_PI*(x), sine, cosine)
#define sincospi(x, sine, cosine) sincos(M_PI*(x), sine, cosine)

WARPSCOPE_FUNCTION(float, norm3df, (float a, float b, float c), hypotf(hypotf(a, b), c))
WARPSCOPE_FUNCTION(double, norm3d, (double a, double b, double c), hypot(hypot(a, b), c))
WARPSCOPE_FUNCTION(float, fdividef, (float a, float b), a / b)
WARPSCOPE_FUNCTION(float, __fdividef, (float a, float b), a / b)
WARPSCOPE_FUNCTION(float, __saturatef, (float a), fminf(fmaxf(a, 0), 1))
WARPSCOPE_FUNCTION(float, __frsqrt_rn, (float a), 1 / sqrtf(a))
WARPSCOPE_FUNCTION(float, __fmaf_rn, (float a, float b, float c), fmaf(a, b, c))
WARPSCOPE_FUNCTION(double, __fma_rn, (double a, double b, double c), fma(a, b, c))

#define WARPSCOPE_ROUNDED_ARITHMETIC(T, letter)                                                              \
    WARPSCOPE_FUNCTION(T, __##letter##add_rn, (T a, T b), a + b)                                             \
    WARPSCOPE_FUNCTION(T, __##letter##sub_rn, (T a, T b), a - b)                                             \
    WARPSCOPE_FUNCTION(T, __##letter##mul_rn, (T a, T b), (a) * (b))                                         \
    WARPSCOPE_FUNCTION(T, __##letter##div_rn, (T a, T b), a / b)                                             \
    WARPSCOPE_FUNCTION(T, __##letter##rcp_rn, (T a), 1 / a)                                                  \
    WARPSCOPE_FUNCTION(T, __##letter##sqrt_rn, (T a), sqrt(a))

WARPSCOPE_ROUNDED_ARITHMETIC(float, f)
WARPSCOPE_ROUNDED_ARITHMETIC(double, d)

namespace warpscope::emulator {

// A GPU gives 0 for NaN, and the nearest limit for a value that is out of range.
template <typename T>
WARPSCOPE_UNCHECKED T saturated(double value) {
    constexpr bool hasSign = T(-1) < 0;
    constexpr T highest = T(~0ULL >> (64 - 8 * sizeof(T) + hasSign));
    constexpr T lowest = hasSign ? -highest - 1 : 0;
    return value != value             ? 0
           : value >= double(highest) ? highest
           : value <= double(lowest)  ? lowest
                                      : T(value);
}

} // namespace warpscope::emulator

#define WARPSCOPE_CONVERSIONS(From, name, To)                                                                \
    WARPSCOPE_FUNCTION(To, __##From##2##name##_rn, (From a), warpscope::emulator::saturated<To>(rint(a)))    \
    WARPSCOPE_FUNCTION(To, __##From##2##name##_rz, (From a), warpscope::emulator::saturated<To>(a))          \
    WARPSCOPE_FUNCTION(To, __##From##2##name##_rd, (From a), warpscope::emulator::saturated<To>(floor(a)))   \
    WARPSCOPE_FUNCTION(To, __##From##2##name##_ru, (From a), warpscope::emulator::saturated<To>(ceil(a)))    \
    WARPSCOPE_FUNCTION(From, __##name##2##From##_rn, (To a), a)

WARPSCOPE_CONVERSIONS(float, int, int)
WARPSCOPE_CONVERSIONS(float, uint, unsigned)
WARPSCOPE_CONVERSIONS(float, ll, long long)
WARPSCOPE_CONVERSIONS(double, int, int)
WARPSCOPE_CONVERSIONS(double, uint, unsigned)
WARPSCOPE_CONVERSIONS(double, ll, long long)
WARPSCOPE_FUNCTION(float, __double2float_rn, (double a), a)

WARPSCOPE_FUNCTION(int, __float_as_int, (float a), __builtin_bit_cast(int, a))
WARPSCOPE_FUNCTION(unsigned, __float_as_uint, (float a), __builtin_bit_cast(unsigned, a))
WARPSCOPE_FUNCTION(float, __int_as_float, (int a), __builtin_bit_cast(float, a))
WARPSCOPE_FUNCTION(float, __uint_as_float, (unsigned a), __builtin_bit_cast(float, a))
WARPSCOPE_FUNCTION(long long, __double_as_longlong, (double a), __builtin_bit_cast(long long, a))
WARPSCOPE_FUNCTION(double, __longlong_as_double, (long long a), __builtin_bit_cast(double, a))
WARPSCOPE_FUNCTION(int, __double2hiint, (double a), __double_as_longlong(a) >> 32)
WARPSCOPE_FUNCTION(int, __double2loint, (double a), __double_as_longlong(a))
WARPSCOPE_FUNCTION(double, __hiloint2double, (int high, int low),
                   __longlong_as_double(1LL * high << 32 | unsigned(low)))

WARPSCOPE_FUNCTION(int, __popc, (unsigned a), __builtin_popcount(a))
WARPSCOPE_FUNCTION(int, __popcll, (unsigned long long a), __builtin_popcountll(a))
WARPSCOPE_FUNCTION(int, __ffs, (int a), __builtin_ffs(a))
WARPSCOPE_FUNCTION(int, __ffsll, (long long a), __builtin_ffsll(a))
WARPSCOPE_FUNCTION(int, __clz, (int a), __builtin_clzll(2ULL * unsigned(a) + 1) - 31)
WARPSCOPE_FUNCTION(int, __clzll, (long long a), __builtin_clzll(a | 1) + (a == 0))
WARPSCOPE_FUNCTION(int, __mul24, (int a, int b), unsigned(a << 8 >> 8) * unsigned(b << 8 >> 8))
WARPSCOPE_FUNCTION(unsigned, __umul24, (unsigned a, unsigned b), (a & 0xFFFFFF) * (b & 0xFFFFFF))
WARPSCOPE_FUNCTION(int, __mulhi, (int a, int b), 1LL * a * b >> 32)
WARPSCOPE_FUNCTION(unsigned, __umulhi, (unsigned a, unsigned b), 1ULL * a * b >> 32)
WARPSCOPE_FUNCTION(unsigned, __sad, (int a, int b, unsigned c), llabs(1LL * a - b) + c)
WARPSCOPE_FUNCTION(unsigned, __usad, (unsigned a, unsigned b, unsigned c), llabs(1LL * a - b) + c)
WARPSCOPE_FUNCTION(unsigned, __funnelshift_r, (unsigned low, unsigned high, unsigned shift),
                   (1ULL * high << 32 | low) >> (shift & 31))
WARPSCOPE_FUNCTION(unsigned, __funnelshift_l, (unsigned low, unsigned high, unsigned shift),
                   (1ULL * high << 32 | low) << (shift & 31) >> 32)

WARPSCOPE_UNCHECKED inline unsigned __brev(unsigned bits) {
    unsigned reversed = 0;
    for (int bit = 0; bit < 32; ++bit)
        reversed |= (bits >> bit & 1) << (31 - bit);
    return reversed;
}

WARPSCOPE_UNCHECKED inline unsigned __byte_perm(unsigned low, unsigned high, unsigned selectors) {
    unsigned result = 0;
    for (int byte = 0; byte < 4; ++byte)
        result |= ((1ULL * high << 32 | low) >> 8 * (selectors >> 4 * byte & 7) & 255) << 8 * byte;
    return result;
}

#define WARPSCOPE_BYTEWISE(name, value)                                                                      \
    WARPSCOPE_UNCHECKED inline unsigned name(unsigned first, unsigned second) {                              \
        unsigned result = 0;                                                                                 \
        for (int shift = 0; shift < 32; shift += 8) {                                                        \
            const unsigned a = first >> shift & 255, b = second >> shift & 255;                              \
            result |= ((value) & 255U) << shift;                                                             \
        }                                                                                                    \
        return result;                                                                                       \
    }

WARPSCOPE_BYTEWISE(__vcmpeq4, a == b ? 255 : 0)
WARPSCOPE_BYTEWISE(__vcmpne4, a != b ? 255 : 0)
WARPSCOPE_BYTEWISE(__vmaxu4, a < b ? b : a)
WARPSCOPE_BYTEWISE(__vminu4, a < b ? a : b)

// Loads and stores with hints for the cache.
#define WARPSCOPE_LOAD(name)                                                                                 \
    template <typename T>                                                                                    \
    WARPSCOPE_INLINE T name(const T* address) {                                                              \
        return *address;                                                                                     \
    }
#define WARPSCOPE_STORE(name)                                                                                \
    template <typename T, typename Value>                                                                    \
    WARPSCOPE_INLINE void name(T* address, Value value) {                                                    \
        *address = value;                                                                                    \
    }

WARPSCOPE_LOAD(__ldg)
WARPSCOPE_LOAD(__ldca)
WARPSCOPE_LOAD(__ldcg)
WARPSCOPE_LOAD(__ldcs)
WARPSCOPE_LOAD(__ldlu)
WARPSCOPE_LOAD(__ldcv)
WARPSCOPE_STORE(__stwb)
WARPSCOPE_STORE(__stcg)
WARPSCOPE_STORE(__stcs)
WARPSCOPE_STORE(__stwt)

#define CUDART_INF_F __builtin_inff()
#define CUDART_NAN_F __builtin_nanf("")
#define CUDART_MAX_NORMAL_F __FLT_MAX__
#define CUDART_PI_F 3.14159265F
#define CUDART_INF __builtin_inf()
#define CUDART_NAN __builtin_nan("")
#define CUDART_PI M_PI
