#pragma once
#pragma GCC system_header

#define WARPSCOPE_COMPLEX(Complex, Pair, T, f)                                                               \
    using Complex = Pair;                                                                                    \
    WARPSCOPE_FUNCTION(Complex, make_##Complex, (T re, T im), make_##Pair(re, im))                           \
    WARPSCOPE_FUNCTION(T, cuCreal##f, (Complex a), a.x)                                                      \
    WARPSCOPE_FUNCTION(T, cuCimag##f, (Complex a), a.y)                                                      \
    WARPSCOPE_FUNCTION(T, cuCabs##f, (Complex a), hypot##f(a.x, a.y))                                        \
    WARPSCOPE_FUNCTION(Complex, cuConj##f, (Complex a), make_##Pair(a.x, -a.y))                              \
    WARPSCOPE_FUNCTION(Complex, cuCadd##f, (Complex a, Complex b), make_##Pair(a.x + b.x, a.y + b.y))        \
    WARPSCOPE_FUNCTION(Complex, cuCsub##f, (Complex a, Complex b), make_##Pair(a.x - b.x, a.y - b.y))        \
    WARPSCOPE_FUNCTION(Complex, cuCmul##f, (Complex a, Complex b),                                           \
                       make_##Pair(a.x* b.x - a.y * b.y, a.x * b.y + a.y * b.x))                             \
    WARPSCOPE_FUNCTION(Complex, cuCfma##f, (Complex a, Complex b, Complex c), cuCadd##f(cuCmul##f(a, b), c))

WARPSCOPE_COMPLEX(cuFloatComplex, float2, float, f)
WARPSCOPE_COMPLEX(cuDoubleComplex, double2, double, )

using cuComplex = cuFloatComplex;
#define make_cuComplex make_cuFloatComplex
