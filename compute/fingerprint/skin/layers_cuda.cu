#include "compute/core/launch.cuh"
#include "compute/core/warp.cuh"
#include "compute/fingerprint/skin/layer_search.h"

#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>

namespace warpscope::fingerprint {
namespace {

constexpr unsigned wholeWarp = 0xFFFFFFFF;
constexpr int frameThreads = 1024;

extern __shared__ int teamMemory[];

struct WarpTeam {
    template <typename Work>
    __device__ static void forEach(int count, const Work& work) {
#pragma unroll 4
        for (int i = threadIdx.x; i < count; i += warpLanes)
            work(i);
        __syncwarp();
    }

    __device__ static void accumulate(int* values, int count) {
        for (int first = 0, carried = 0; first < count; first += warpLanes) {
            const int i = first + threadIdx.x;
            int sum = i < count ? values[i] : 0;
            for (int distance = 1; distance < warpLanes; distance *= 2) {
                const int earlier = __shfl_up_sync(wholeWarp, sum, distance);
                sum += threadIdx.x >= distance ? earlier : 0;
            }
            if (i < count)
                values[i] = carried + sum;
            carried += __shfl_sync(wholeWarp, sum, warpLanes - 1);
        }
        __syncwarp();
    }

    template <typename ValueAt>
    __device__ static float floatSum(int count, const ValueAt& valueAt) {
        float sum = 0;
        forEach(count, [&](int i) { sum += valueAt(i); });
        return acrossWarp(sum, [](float own, float other) { return own + other; });
    }
};

struct BlockTeam {
    template <typename Work>
    __device__ static void forEach(int count, const Work& work) {
        for (int i = threadIdx.x; i < count; i += frameThreads)
            work(i);
        __syncthreads();
    }

    template <typename ValueAt>
    __device__ static int sum(int count, const ValueAt& valueAt) {
        long long total = 0;
        forEach(count, [&](int i) { total += valueAt(i); });
        return static_cast<int>(reduce(total, [](long long own, long long other) { return own + other; }));
    }

    template <typename ValueAt>
    __device__ static int firstLargest(int count, const ValueAt& valueAt) {
        constexpr long long positions = mostLayerDepths;
        long long best = LLONG_MIN;
        forEach(count, [&](int i) { best = greater(best, valueAt(i) * positions + (positions - 1 - i)); });
        best = reduce(best, [](long long own, long long other) { return greater(own, other); });
        return static_cast<int>(positions - 1 - (best & (positions - 1)));
    }

    __device__ static void viterbi(const Trellis& trellis) {
        int* sums = teamMemory + Trellis::longestMove;
        forEach(trellis.states + 2 * Trellis::longestMove,
                [&](int i) { teamMemory[i] = Trellis::impossible; });
        forEach(trellis.states, [&](int state) { sums[state] = trellis.scores[state] * Trellis::sumScale; });
        if (trellis.states <= frameThreads)
            advance<1>(trellis, sums);
        else
            advance<mostLayerDepths / frameThreads>(trellis, sums);
        const int last = firstLargest(trellis.states, [&](int state) { return sums[state]; });
        forEach(1, [&](int) { trellis.traceBack(last); });
    }

private:
    template <typename Combine>
    __device__ static long long reduce(long long value, const Combine& combine) {
        using Reduce = cub::BlockReduce<long long, frameThreads>;
        __shared__ typename Reduce::TempStorage storage;
        __shared__ long long result;
        value = Reduce(storage).Reduce(value, combine);
        forEach(1, [&](int) { result = value; });
        value = result;
        __syncthreads();
        return value;
    }

    // The columns depend on each other, so only the states run in parallel. A thread loads its score one
    // column early, which hides the wait for device memory.
    template <int statesPerThread>
    __device__ static void advance(const Trellis& trellis, int* sums) {
        const auto scoreAt = [&](int column, int i) {
            const int state = threadIdx.x + i * frameThreads;
            return state < trellis.states && column < trellis.columns
                       ? trellis.scores[column * trellis.states + state]
                       : 0;
        };
        int scores[statesPerThread];
        for (int i = 0; i < statesPerThread; ++i)
            scores[i] = scoreAt(1, i);
        for (int column = 1; column < trellis.columns; ++column) {
            int next[statesPerThread];
#pragma unroll
            for (int i = 0; i < statesPerThread; ++i) {
                const int state = threadIdx.x + i * frameThreads;
                if (state >= trellis.states)
                    break;
                const int score = scores[i];
                scores[i] = scoreAt(column + 1, i);
                int best = Trellis::impossible;
#pragma unroll
                for (int move = 0; move < Trellis::moveCount; ++move)
                    best = max(best, sums[state + Trellis::distanceOf(move)] + trellis.packedMove(move));
                trellis.moves[column * trellis.states + state] = Trellis::moveIn(best);
                next[i] = (best & ~Trellis::moveMask) + score * Trellis::sumScale;
            }
            __syncthreads();
#pragma unroll
            for (int i = 0; i < statesPerThread; ++i) {
                if (const int state = threadIdx.x + i * frameThreads; state < trellis.states)
                    sums[state] = next[i];
            }
            __syncthreads();
        }
    }
};

constexpr int sortThreads = 512;

__global__ void __launch_bounds__(sortThreads) sortSamples(SearchFrame frame) {
    constexpr int perThread = quantileSamples / sortThreads;
    using Sort = cub::BlockRadixSort<float, sortThreads, perThread>;
    __shared__ Sort::TempStorage storage;
    float samples[perThread];
    for (int i = 0; i < perThread; ++i)
        samples[i] = frame.sample(threadIdx.x * perThread + i);
    Sort(storage).Sort(samples);
    static_assert(rankOfOctave(octaves) % perThread == 0);
    for (int octave = 0; octave <= octaves; ++octave) {
        if (rankOfOctave(octave) == threadIdx.x * perThread)
            frame.state->quantiles[octave] = samples[0];
    }
}

// One warp per block, and one block per item.
template <typename Stage>
__global__ void searchItems(SearchFrame frame) {
    Stage::template run<WarpTeam>(frame, blockIdx.x, teamMemory);
}

// One block for the frame. Other frames keep the rest of the GPU busy, each on its own stream.
template <typename Stage>
__global__ void __launch_bounds__(frameThreads) searchFrame(SearchFrame frame) {
    Stage::template run<BlockTeam>(frame);
}

struct CudaRunner {
    SearchFrame frame;
    Stream stream;

    void findQuantiles() const {
        launchKernel("find quantiles", sortSamples, {dim3(1), dim3(sortThreads)}, stream, frame);
    }

    template <typename Stage>
    void each(int items) const {
        launchKernel(Stage::name, searchItems<Stage>, {dim3(items), dim3(warpLanes), sharedBytes()}, stream,
                     frame);
    }

    template <typename Stage>
    void once() const {
        launchKernel(Stage::name, searchFrame<Stage>, {dim3(1), dim3(frameThreads), sharedBytes()}, stream,
                     frame);
    }

    std::size_t sharedBytes() const { return sizeof(int) * frame.scratchCount(); }
};

} // namespace

Program cudaLayers(const LayerJob& job, const Stream& stream) {
    return {[job, memory = SearchMemory(job, stream)](const Step& step) {
        searchLayers(CudaRunner{memory.frameFor(step), step.stream}, job);
    }};
}

} // namespace warpscope::fingerprint
