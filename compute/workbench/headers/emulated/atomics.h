#pragma once

#define WARPSCOPE_ATOMIC_CALL(operation, T, type, value, compared)                                           \
    warpscope::emulator::fromBits<T>(warpscope::emulator::atomic(                                            \
        warpscope::emulator::AtomicOperation::operation, warpscope::emulator::AtomicType::type, address,     \
        warpscope::emulator::toBits<T>(value), warpscope::emulator::toBits<T>(compared)))

#define WARPSCOPE_ATOMIC_NAMED(name, operation, T, type, sign)                                               \
    WARPSCOPE_INLINE T name(T* address, T value) {                                                           \
        return WARPSCOPE_ATOMIC_CALL(operation, T, type, sign value, 0);                                     \
    }

#define WARPSCOPE_ATOMIC(name, ...)                                                                          \
    WARPSCOPE_ATOMIC_NAMED(name, __VA_ARGS__)                                                                \
    WARPSCOPE_ATOMIC_NAMED(name##_block, __VA_ARGS__)                                                        \
    WARPSCOPE_ATOMIC_NAMED(name##_system, __VA_ARGS__)

#define WARPSCOPE_COMPARE_AND_SWAP(name, T, type)                                                            \
    WARPSCOPE_INLINE T name(T* address, T compared, T value) {                                               \
        return WARPSCOPE_ATOMIC_CALL(CompareAndSwap, T, type, value, compared);                              \
    }

#define WARPSCOPE_INTEGER_ATOMICS(T, type)                                                                   \
    WARPSCOPE_ATOMIC(atomicAdd, Add, T, type, +)                                                             \
    WARPSCOPE_ATOMIC(atomicExch, Exchange, T, type, +)                                                       \
    WARPSCOPE_ATOMIC(atomicMin, Min, T, type, +)                                                             \
    WARPSCOPE_ATOMIC(atomicMax, Max, T, type, +)                                                             \
    WARPSCOPE_ATOMIC(atomicAnd, And, T, type, +)                                                             \
    WARPSCOPE_ATOMIC(atomicOr, Or, T, type, +)                                                               \
    WARPSCOPE_ATOMIC(atomicXor, Xor, T, type, +)                                                             \
    WARPSCOPE_COMPARE_AND_SWAP(atomicCAS, T, type)                                                           \
    WARPSCOPE_COMPARE_AND_SWAP(atomicCAS_block, T, type)

WARPSCOPE_INTEGER_ATOMICS(int, Signed32)
WARPSCOPE_INTEGER_ATOMICS(unsigned, Unsigned32)
WARPSCOPE_INTEGER_ATOMICS(unsigned long long, Unsigned64)
WARPSCOPE_COMPARE_AND_SWAP(atomicCAS, unsigned short, Unsigned16)
WARPSCOPE_ATOMIC(atomicMin, Min, long long, Signed64, +)
WARPSCOPE_ATOMIC(atomicMax, Max, long long, Signed64, +)
WARPSCOPE_ATOMIC(atomicSub, Add, int, Signed32, -)
WARPSCOPE_ATOMIC(atomicSub, Add, unsigned, Unsigned32, -)
WARPSCOPE_ATOMIC(atomicInc, Increment, unsigned, Unsigned32, +)
WARPSCOPE_ATOMIC(atomicDec, Decrement, unsigned, Unsigned32, +)
WARPSCOPE_ATOMIC(atomicAdd, Add, float, Float, +)
WARPSCOPE_ATOMIC(atomicAdd, Add, double, Double, +)
WARPSCOPE_ATOMIC(atomicExch, Exchange, float, Float, +)
