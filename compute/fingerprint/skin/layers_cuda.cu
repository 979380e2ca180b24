#include "compute/core/launch.cuh"
#include "compute/core/warp.cuh"
#include "compute/fingerprint/skin/layer_search.h"

#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>

#include <utility>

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

    template <typename Combine>
    __device__ static void scan(int* values, int count, const Combine& combine) {
        for (int first = 0, carried = 0; first < count; first += warpLanes) {
            const int i = first + threadIdx.x;
            int value = i < count ? values[i] : 0;
            for (int distance = 1; distance < warpLanes; distance *= 2) {
                const int earlier = __shfl_up_sync(wholeWarp, value, distance);
                value = threadIdx.x >= distance ? combine(earlier, value) : value;
            }
            value = first > 0 ? combine(carried, value) : value;
            if (i < count)
                values[i] = value;
            carried = __shfl_sync(wholeWarp, value, warpLanes - 1);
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
        traceBack(trellis, firstLargest(trellis.states, [&](int state) { return sums[state]; }));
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

    // The columns depend on each other, so only the states run in parallel. A thread loads its scores for
    // several columns at once, and so waits for device memory only once for all of them.
    template <int statesPerThread>
    __device__ static void advance(const Trellis& trellis, int* sums) {
        constexpr int batch = 8 / statesPerThread;
        for (int first = 1; first < trellis.columns; first += batch) {
            int scores[batch][statesPerThread];
#pragma unroll
            for (int i = 0; i < batch * statesPerThread; ++i) {
                const int column = min(first + i / statesPerThread, trellis.columns - 1);
                const int state = min(stateOf(i % statesPerThread), trellis.states - 1);
                scores[i / statesPerThread][i % statesPerThread] =
                    trellis.scores[column * trellis.states + state];
            }
#pragma unroll
            for (int i = 0; i < batch; ++i) {
                if (first + i < trellis.columns)
                    advanceColumn(trellis, sums, first + i, scores[i]);
            }
        }
    }

    __device__ static int stateOf(int turn) { return threadIdx.x + turn * frameThreads; }

    template <int statesPerThread>
    __device__ static void advanceColumn(const Trellis& trellis, int* sums, int column,
                                         int (&scores)[statesPerThread]) {
#pragma unroll
        for (int i = 0; i < statesPerThread; ++i) {
            if (const int state = stateOf(i); state < trellis.states) {
                int best = Trellis::impossible;
#pragma unroll
                for (int move = 0; move < Trellis::moveCount; ++move)
                    best = max(best, sums[state + Trellis::distanceOf(move)] + trellis.packedMove(move));
                trellis.moves[column * trellis.states + state] = Trellis::moveIn(best);
                scores[i] = (best & ~Trellis::moveMask) + scores[i] * Trellis::sumScale;
            }
        }
        __syncthreads();
#pragma unroll
        for (int i = 0; i < statesPerThread; ++i) {
            if (const int state = stateOf(i); state < trellis.states)
                sums[state] = scores[i];
        }
        __syncthreads();
    }

    // Each step needs the one before. So the block first copies every move that the next steps could need to
    // shared memory, where one thread can follow them quickly.
    __device__ static void traceBack(const Trellis& trellis, int lastState) {
        constexpr int steps = 16;
        constexpr int reach = steps * Trellis::longestMove;
        __shared__ std::uint8_t moves[steps][2 * reach];
        forEach(1, [&](int) { trellis.path[trellis.columns - 1] = lastState; });
        for (int last = trellis.columns - 1; last > 0; last -= steps) {
            const int start = trellis.path[last];
            forEach(steps * 2 * reach, [&](int i) {
                const int column = max(last - i / (2 * reach), 1);
                const int state = clamped(start - reach + i % (2 * reach), 0, trellis.states - 1);
                moves[i / (2 * reach)][i % (2 * reach)] = trellis.moves[column * trellis.states + state];
            });
            forEach(1, [&](int) {
                for (int step = 0, state = start; step < min(steps, last); ++step) {
                    state += Trellis::distanceOf(moves[step][state - start + reach]);
                    trellis.path[last - step - 1] = state;
                }
            });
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

struct StageLaunch {
    const char* name;
    void (*kernel)(SearchFrame);
    LaunchShape shape;
};

/// A runner that only lists the launches.
struct LaunchLister {
    std::vector<StageLaunch>& launches;
    std::size_t sharedBytes;

    void findQuantiles() const {
        launches.push_back({"find quantiles", sortSamples, {dim3(1), dim3(sortThreads)}});
    }

    template <typename Stage>
    void each(int items) const {
        launches.push_back({Stage::name, searchItems<Stage>, {dim3(items), dim3(warpLanes), sharedBytes}});
    }

    template <typename Stage>
    void once() const {
        launches.push_back({Stage::name, searchFrame<Stage>, {dim3(1), dim3(frameThreads), sharedBytes}});
    }
};

/// The search has many short kernels, and the driver launches only one at a time, whatever the stream. So
/// from the second frame on they go as one CUDA graph.
class GraphedSearch {
public:
    GraphedSearch(const LayerJob& job, const Stream& stream) : m_memory(job, stream) {
        searchLayers(LaunchLister{m_launches, sizeof(int) * job.scratchCount()}, job);
    }

    void run(const Step& step) {
        const SearchFrame frame = m_memory.frameFor(step);
        const std::pair arrays(frame.bscan, frame.findings);
        if (std::exchange(m_arrays, arrays) != arrays || LaunchLog::current()) {
            m_graph.reset();
            for (const StageLaunch& launch : m_launches)
                launchKernel(launch.name, launch.kernel, launch.shape, step.stream, frame);
            return;
        }
        if (!m_graph)
            buildGraph(frame);
        WARPSCOPE_CUDA(cudaGraphLaunch(m_graph.get(), step.stream.handle()));
    }

private:
    void buildGraph(SearchFrame frame) {
        cudaGraph_t graph = nullptr;
        WARPSCOPE_CUDA(cudaGraphCreate(&graph, 0));
        const std::shared_ptr<CUgraph_st> owner(graph, cudaGraphDestroy);
        void* arguments[] = {&frame};
        cudaGraphNode_t last = nullptr;
        for (const auto& [name, kernel, shape] : m_launches) {
            const cudaKernelNodeParams parameters{
                reinterpret_cast<void*>(kernel),          shape.blocks, shape.threads,
                static_cast<unsigned>(shape.sharedBytes), arguments,    nullptr};
            const cudaGraphNode_t before = last;
            checkCuda(
                cudaGraphAddKernelNode(&last, graph, before ? &before : nullptr, before ? 1 : 0, &parameters),
                name);
        }
        cudaGraphExec_t ready = nullptr;
        WARPSCOPE_CUDA(cudaGraphInstantiateWithFlags(&ready, graph, 0));
        m_graph.reset(ready, cudaGraphExecDestroy);
    }

    SearchMemory m_memory;
    std::vector<StageLaunch> m_launches;
    std::pair<const float*, float*> m_arrays;
    std::shared_ptr<CUgraphExec_st> m_graph;
};

} // namespace

Program cudaLayers(const LayerJob& job, const Stream& stream) {
    return {[search = std::make_shared<GraphedSearch>(job, stream)](const Step& step) { search->run(step); }};
}

} // namespace warpscope::fingerprint
