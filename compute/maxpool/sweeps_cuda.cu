#include "compute/core/launch.cuh"
#include "compute/maxpool/geometry.h"

#include <climits>

// The van Herk/Gil-Werman algorithm (see runs.h) for stride 1, in shared memory. It takes three comparisons
// per output along each axis, however large the window.
namespace warpscope::maxpool {
namespace {

constexpr std::size_t mostSharedBytes = 48 << 10;
constexpr int mostThreads = 256;

struct Tiling {
    /// The tile's size in outputs.
    int width;
    int height;
    int across;
    int down;
    /// The most inputs that a tile reads. The pitches are odd, to avoid bank conflicts down a column.
    int inputRows;
    int inputPitch;
    int pitch;

    WARPSCOPE_HD int firstBufferSize() const {
        return inputRows * inputPitch > height * pitch ? inputRows * inputPitch : height * pitch;
    }
    std::size_t sharedValues() const {
        return std::size_t{1} * firstBufferSize() + std::size_t{1} * inputRows * pitch;
    }
};

Tiling tilingFor(const PoolJob& job, int longestSide) {
    const auto evenly = [&](int outputs) {
        return divideRoundingUp(outputs, divideRoundingUp(outputs, longestSide));
    };
    const int width = evenly(job.columns.output);
    const int height = evenly(job.rows.output);
    return {width,
            height,
            divideRoundingUp(job.columns.output, width),
            divideRoundingUp(job.rows.output, height),
            std::min(job.rows.input, height + job.rows.kernel - 1),
            std::min(job.columns.input, width + job.columns.kernel - 1) | 1,
            width | 1};
}

/// A tile's part of one axis.
struct Reach {
    int firstOutput;
    int outputs;
    int firstInput;
    int inputs;
    /// Where the first window starts, from the first input; not above 0.
    int start;

    __device__ Reach(const Axis& axis, int tile, int size)
        : firstOutput(tile * size), outputs(min(size, axis.output - firstOutput)),
          firstInput(max(0, axis.windowStart(firstOutput))),
          inputs(min(axis.input, axis.windowStart(firstOutput + outputs - 1) + axis.kernel) - firstInput),
          start(axis.windowStart(firstOutput) - firstInput) {}
};

// Computes the outputs of one segment. Clamping to the edge in place of padding changes no maximum.
template <typename T, typename Store>
__device__ void sweepSegment(const T* line, int stride, const Reach& reach, int kernel, int first,
                             T* suffixes, int suffixStride, const Store& store) {
    const int count = min(kernel, reach.outputs - first);
    const int origin = (reach.start + first) * stride;
    const int last = (reach.inputs - 1) * stride;
    const auto at = [&](int tap) { return line[min(max(origin + tap * stride, 0), last)]; };
    // No window is all padding, so the next segment never starts before the line does.
    const auto inNext = [&](int tap) { return line[min(origin + (kernel + tap) * stride, last)]; };
    T suffix = at(kernel - 1);
    for (int tap = kernel - 2; tap >= count - 1; --tap)
        suffix = better(at(tap), suffix);
#pragma unroll 4
    for (int tap = count - 1; tap > 0; --tap) {
        suffixes[(first + tap) * suffixStride] = suffix;
        suffix = better(at(tap - 1), suffix);
    }
    store(first, suffix);
    T prefix = inNext(0);
#pragma unroll 4
    for (int i = 1; i < count; ++i) {
        store(first + i, better(suffixes[(first + i) * suffixStride], prefix));
        prefix = better(prefix, inNext(i));
    }
}

// One block per tile. It loads the tile, pools along the rows and then down the columns, and stores it.
template <typename T>
__global__ void __launch_bounds__(mostThreads)
    poolBySweeps(PoolJob job, Tiling tiling, const T* __restrict__ input, T* __restrict__ output) {
    extern __shared__ std::uint64_t shared[];
    T* const tile = reinterpret_cast<T*>(shared);
    T* const rowMaxima = tile + tiling.firstBufferSize();
    const std::int64_t plane = blockIdx.x / (tiling.across * tiling.down);
    const int place = blockIdx.x % (tiling.across * tiling.down);
    const Reach rows(job.rows, place / tiling.across, tiling.height);
    const Reach columns(job.columns, place % tiling.across, tiling.width);

    const T* source =
        input + (plane * job.rows.input + rows.firstInput) * job.columns.input + columns.firstInput;
    const int rowsAtOnce = blockDim.x / columns.inputs;
    if (const int x = threadIdx.x % columns.inputs, firstRow = threadIdx.x / columns.inputs;
        firstRow < rowsAtOnce) {
#pragma unroll 10
        for (int y = firstRow; y < rows.inputs; y += rowsAtOnce)
            tile[y * tiling.inputPitch + x] = source[std::int64_t{y} * job.columns.input + x];
    }
    __syncthreads();

    for (int item = threadIdx.x; item < rows.inputs * divideRoundingUp(columns.outputs, job.columns.kernel);
         item += blockDim.x) {
        T* maxima = rowMaxima + item % rows.inputs * tiling.pitch;
        sweepSegment(tile + item % rows.inputs * tiling.inputPitch, 1, columns, job.columns.kernel,
                     item / rows.inputs * job.columns.kernel, maxima, 1,
                     [&](int x, T value) { maxima[x] = value; });
    }
    __syncthreads();

    T* target =
        output + (plane * job.rows.output + rows.firstOutput) * job.columns.output + columns.firstOutput;
    for (int item = threadIdx.x; item < columns.outputs * divideRoundingUp(rows.outputs, job.rows.kernel);
         item += blockDim.x) {
        const int x = item % columns.outputs;
        sweepSegment(rowMaxima + x, tiling.pitch, rows, job.rows.kernel,
                     item / columns.outputs * job.rows.kernel, tile + x, tiling.pitch,
                     [&](int y, T value) { target[std::int64_t{y} * job.columns.output + x] = value; });
    }
}

} // namespace

std::optional<Program> cudaPoolBySweeps(const PoolJob& job) {
    const auto suits = [](const Axis& axis) {
        return axis.stride == 1 && axis.dilation == 1 && axis.kernel > 2 && axis.kernel <= 128;
    };
    if (!suits(job.rows) || !suits(job.columns))
        return std::nullopt;
    for (const int longestSide : {64, 32}) {
        const Tiling tiling = tilingFor(job, longestSide);
        const std::size_t bytes = tiling.sharedValues() * byteSize(job.type);
        const std::int64_t blocks = job.planes * tiling.across * tiling.down;
        if (bytes > mostSharedBytes || blocks > INT_MAX)
            continue;
        const int wanted = std::max(tiling.inputPitch,
                                    tiling.inputRows * divideRoundingUp(tiling.width, job.columns.kernel));
        const LaunchShape shape{dim3(blocks), dim3(std::min(mostThreads, divideRoundingUp(wanted, 32) * 32)),
                                bytes};
        return Program{[=](const Step& step) {
            visitElementType(job.type, [&]<typename T>(T) {
                launchKernel("max pool, sweeps", poolBySweeps<T>, shape, step.stream, job, tiling,
                             step.inputs[0].data<T>(), step.outputs[0].data<T>());
            });
        }};
    }
    return std::nullopt;
}

} // namespace warpscope::maxpool
