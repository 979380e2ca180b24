#pragma once

WARPSCOPE_INLINE void __syncthreads() { warpscope::emulator::barrier(false); }
WARPSCOPE_INLINE int __syncthreads_count(int predicate) { return warpscope::emulator::barrier(predicate); }
WARPSCOPE_INLINE int __syncthreads_or(int predicate) { return warpscope::emulator::barrier(predicate) > 0; }
WARPSCOPE_INLINE int __syncthreads_and(int predicate) {
    return warpscope::emulator::barrier(!predicate) == 0;
}

WARPSCOPE_INLINE void __threadfence() { warpscope::emulator::fence(); }
WARPSCOPE_INLINE void __threadfence_block() { warpscope::emulator::fence(); }
WARPSCOPE_INLINE void __threadfence_system() { warpscope::emulator::fence(); }
WARPSCOPE_INLINE void __nanosleep(unsigned) { warpscope::emulator::yield(); }
WARPSCOPE_INLINE void __trap() { __builtin_trap(); }

#define WARPSCOPE_WARP(operation, mask, value, argument, width)                                              \
    warpscope::emulator::warpOperation(warpscope::emulator::WarpOperation::operation, mask, value, argument, \
                                       width)

WARPSCOPE_INLINE void __syncwarp(unsigned mask = ~0U) { WARPSCOPE_WARP(Sync, mask, 0, 0, 0); }
WARPSCOPE_INLINE unsigned __activemask() { return WARPSCOPE_WARP(ActiveMask, 0, 0, 0, 0); }
WARPSCOPE_INLINE unsigned __ballot_sync(unsigned mask, int predicate) {
    return WARPSCOPE_WARP(Ballot, mask, predicate != 0, 0, 0);
}
WARPSCOPE_INLINE int __any_sync(unsigned mask, int predicate) { return __ballot_sync(mask, predicate) != 0; }
WARPSCOPE_INLINE int __all_sync(unsigned mask, int predicate) { return __ballot_sync(mask, !predicate) == 0; }

template <typename T>
WARPSCOPE_INLINE unsigned __match_any_sync(unsigned mask, T value) {
    return WARPSCOPE_WARP(Match, mask, warpscope::emulator::toBits(value), 0, 0);
}

template <typename T>
WARPSCOPE_INLINE unsigned __match_all_sync(unsigned mask, T value, int* allAreEqual) {
    *allAreEqual = __match_any_sync(mask, value) == __ballot_sync(mask, 1);
    return *allAreEqual ? mask : 0;
}

// As in CUDA, a narrow integer is shuffled as an int.
#define WARPSCOPE_SHUFFLE(name, operation)                                                                   \
    template <typename T>                                                                                    \
    WARPSCOPE_INLINE auto name(unsigned mask, T value, int argument, int width = 32) -> decltype(+value) {   \
        return warpscope::emulator::fromBits<decltype(+value)>(                                              \
            WARPSCOPE_WARP(operation, mask, warpscope::emulator::toBits(+value), argument, width));          \
    }

WARPSCOPE_SHUFFLE(__shfl_sync, ShuffleIndex)
WARPSCOPE_SHUFFLE(__shfl_up_sync, ShuffleUp)
WARPSCOPE_SHUFFLE(__shfl_down_sync, ShuffleDown)
WARPSCOPE_SHUFFLE(__shfl_xor_sync, ShuffleXor)

#define WARPSCOPE_REDUCTION(name, operation, T)                                                              \
    WARPSCOPE_INLINE T name(unsigned mask, T value) { return WARPSCOPE_WARP(operation, mask, value, 0, 0); }

WARPSCOPE_REDUCTION(__reduce_add_sync, Add, int)
WARPSCOPE_REDUCTION(__reduce_min_sync, Min, int)
WARPSCOPE_REDUCTION(__reduce_max_sync, Max, int)
WARPSCOPE_REDUCTION(__reduce_add_sync, Add, unsigned)
WARPSCOPE_REDUCTION(__reduce_min_sync, Min, unsigned)
WARPSCOPE_REDUCTION(__reduce_max_sync, Max, unsigned)
WARPSCOPE_REDUCTION(__reduce_and_sync, And, unsigned)
WARPSCOPE_REDUCTION(__reduce_or_sync, Or, unsigned)
WARPSCOPE_REDUCTION(__reduce_xor_sync, Xor, unsigned)
