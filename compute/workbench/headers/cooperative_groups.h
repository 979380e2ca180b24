#pragma once
#pragma GCC system_header

// Blocks, and tiles of up to a warp. Grids, clusters and coalesced groups are not supported.
namespace cooperative_groups {

struct thread_block {
    static WARPSCOPE_INLINE void sync() { __syncthreads(); }
    static WARPSCOPE_INLINE unsigned size() { return blockDim.x * blockDim.y * blockDim.z; }
    static WARPSCOPE_INLINE unsigned num_threads() { return size(); }
    static WARPSCOPE_INLINE unsigned thread_rank() {
        return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    }
    static WARPSCOPE_INLINE dim3 group_index() { return blockIdx; }
    static WARPSCOPE_INLINE dim3 thread_index() { return threadIdx; }
    static WARPSCOPE_INLINE dim3 group_dim() { return blockDim; }
    static WARPSCOPE_INLINE dim3 dim_threads() { return blockDim; }
};

template <unsigned Size, typename Parent = void>
struct thread_block_tile {
    static_assert(Size <= 32, "a tile of more than 32 threads is not supported on the CPU");

    static constexpr unsigned size() { return Size; }
    static constexpr unsigned num_threads() { return Size; }
    static WARPSCOPE_INLINE unsigned thread_rank() { return thread_block::thread_rank() % Size; }
    static WARPSCOPE_INLINE unsigned meta_group_rank() { return thread_block::thread_rank() / Size; }
    static WARPSCOPE_INLINE unsigned meta_group_size() { return (thread_block::size() + Size - 1) / Size; }
    static WARPSCOPE_INLINE void sync() { __syncwarp(mask()); }
    static WARPSCOPE_INLINE int any(int predicate) { return __any_sync(mask(), predicate); }
    static WARPSCOPE_INLINE int all(int predicate) { return __all_sync(mask(), predicate); }
    static WARPSCOPE_INLINE unsigned ballot(int predicate) {
        return __ballot_sync(mask(), predicate) >> firstLane();
    }

#define WARPSCOPE_TILE_SHUFFLE(name)                                                                         \
    template <typename T>                                                                                    \
    static WARPSCOPE_INLINE T name(T value, int argument) {                                                  \
        return warpscope::emulator::fromBits<T>(                                                             \
            __##name##_sync(mask(), warpscope::emulator::toBits(value), argument, Size));                    \
    }
    WARPSCOPE_TILE_SHUFFLE(shfl)
    WARPSCOPE_TILE_SHUFFLE(shfl_up)
    WARPSCOPE_TILE_SHUFFLE(shfl_down)
    WARPSCOPE_TILE_SHUFFLE(shfl_xor)

private:
    static WARPSCOPE_INLINE unsigned firstLane() { return thread_block::thread_rank() % 32 / Size * Size; }
    static WARPSCOPE_INLINE unsigned mask() { return ~0U >> (32 - Size) << firstLane(); }
};

WARPSCOPE_INLINE thread_block this_thread_block() { return {}; }
WARPSCOPE_INLINE void sync(const auto& group) { group.sync(); }

template <unsigned Size>
WARPSCOPE_INLINE thread_block_tile<Size> tiled_partition(const thread_block&) {
    return {};
}

#define WARPSCOPE_OPERATOR(name, value)                                                                      \
    template <typename T>                                                                                    \
    struct name {                                                                                            \
        WARPSCOPE_INLINE T operator()(T a, T b) const { return value; }                                      \
    };
WARPSCOPE_OPERATOR(plus, a + b)
WARPSCOPE_OPERATOR(less, b < a ? b : a)
WARPSCOPE_OPERATOR(greater, a < b ? b : a)
WARPSCOPE_OPERATOR(bit_and, (a) & (b))
WARPSCOPE_OPERATOR(bit_or, a | b)
WARPSCOPE_OPERATOR(bit_xor, a ^ b)

template <unsigned Size, typename T>
WARPSCOPE_INLINE T reduce(const thread_block_tile<Size>& tile, T value, auto combine) {
    for (unsigned distance = Size / 2; distance > 0; distance /= 2)
        value = combine(value, tile.shfl_xor(value, distance));
    return value;
}

} // namespace cooperative_groups
