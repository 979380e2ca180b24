#include "compute/core/launch.cuh"
#include "compute/maxpool/geometry.h"

namespace warpscope::maxpool {
namespace {

template <typename T, int size>
struct alignas(sizeof(T) * size) Packet {
    T values[size];
};

template <typename T>
constexpr int valuesPer16Bytes = 16 / sizeof(T);

// 2×2 windows that tile the plane. A thread reads 16 bytes from each of two rows; planes need no handling,
// because their rows pair up across the whole array.
template <typename T>
__global__ void poolTiles(const T* __restrict__ input, T* __restrict__ output, unsigned packetsPerRow,
                          std::int64_t items) {
    constexpr int size = valuesPer16Bytes<T>;
    const std::int64_t item = threadItem();
    if (item >= items)
        return;
    const auto* packets =
        reinterpret_cast<const Packet<T, size>*>(input) + item + item / packetsPerRow * packetsPerRow;
    const Packet<T, size> top = packets[0];
    const Packet<T, size> bottom = packets[packetsPerRow];
    Packet<T, size / 2> maxima;
#pragma unroll
    for (int i = 0; i < size / 2; ++i) {
        maxima.values[i] = better(better(top.values[2 * i], top.values[2 * i + 1]),
                                  better(bottom.values[2 * i], bottom.values[2 * i + 1]));
    }
    reinterpret_cast<Packet<T, size / 2>*>(output)[item] = maxima;
}

constexpr int stripRows = 8;

// Small square windows. A thread computes a column of outputs, so that rows shared by their windows are
// pooled once. Clamping to the edge in place of padding changes no maximum, and needs no branch.
template <typename T, int kernel, int stride>
__global__ void poolStrips(PoolJob job, const T* __restrict__ input, T* __restrict__ output,
                           int stripsPerPlane) {
    const std::int64_t strip = threadItem() / job.columns.output;
    const int x = static_cast<int>(threadItem() - strip * job.columns.output);
    const std::int64_t plane = strip / stripsPerPlane;
    const int firstRow = static_cast<int>(strip - plane * stripsPerPlane) * stripRows;
    if (plane >= job.planes)
        return;

    int columns[kernel];
#pragma unroll
    for (int tap = 0; tap < kernel; ++tap)
        columns[tap] = min(max(job.columns.windowStart(x) + tap, 0), job.columns.input - 1);

    constexpr int inputRows = (stripRows - 1) * stride + kernel;
    T rowMaxima[inputRows];
#pragma unroll
    for (int i = 0; i < inputRows; ++i) {
        const int y = min(max(job.rows.windowStart(firstRow) + i, 0), job.rows.input - 1);
        const T* row = input + (plane * job.rows.input + y) * job.columns.input;
        rowMaxima[i] = row[columns[0]];
#pragma unroll
        for (int tap = 1; tap < kernel; ++tap)
            rowMaxima[i] = better(rowMaxima[i], row[columns[tap]]);
    }
#pragma unroll
    for (int i = 0; i < stripRows; ++i) {
        T best = rowMaxima[i * stride];
#pragma unroll
        for (int tap = 1; tap < kernel; ++tap)
            best = better(best, rowMaxima[i * stride + tap]);
        if (firstRow + i < job.rows.output)
            output[(plane * job.rows.output + firstRow + i) * job.columns.output + x] = best;
    }
}

template <typename T>
Program tilesProgram(const PoolJob& job) {
    const unsigned packetsPerRow = job.columns.input / valuesPer16Bytes<T>;
    const std::int64_t items = job.outputRows() * packetsPerRow;
    return {[=](const Step& step) {
        launchKernel("max pool, 2×2 tiles", poolTiles<T>, threadPerItem(items), step.stream,
                     step.inputs[0].data<T>(), step.outputs[0].data<T>(), packetsPerRow, items);
    }};
}

template <typename T, int kernel, int stride>
Program stripsProgram(const PoolJob& job) {
    const int stripsPerPlane = divideRoundingUp(job.rows.output, stripRows);
    return {[=](const Step& step) {
        launchKernel("max pool, strips", poolStrips<T, kernel, stride>,
                     threadPerItem(job.planes * stripsPerPlane * job.columns.output), step.stream, job,
                     step.inputs[0].data<T>(), step.outputs[0].data<T>(), stripsPerPlane);
    }};
}

bool isSquare(const PoolJob& job, int kernel, int stride) {
    const auto matches = [=](const Axis& axis) {
        return axis.kernel == kernel && axis.stride == stride && axis.dilation == 1;
    };
    return matches(job.rows) && matches(job.columns);
}

bool tilesExactly(const Axis& axis) {
    return axis.padBefore == 0 && axis.input == 2 * axis.output;
}

template <typename T>
Program chooseProgram(const PoolJob& job, const Stream& stream) {
    if (job.isMostlyPadding())
        return cudaPoolByOutput(job, stream);
    const auto forAnyJob = job.hasLargeWindows() ? cudaPoolByRuns : cudaPoolByOutput;
    if (job.indices || job.operation != Operation::Max)
        return forAnyJob(job, stream);
    if (isSquare(job, 2, 2)) {
        const bool tiled = tilesExactly(job.rows) && tilesExactly(job.columns) &&
                           job.columns.input % valuesPer16Bytes<T> == 0;
        return tiled ? tilesProgram<T>(job) : stripsProgram<T, 2, 2>(job);
    }
    if (isSquare(job, 3, 2))
        return stripsProgram<T, 3, 2>(job);
    if (isSquare(job, 3, 1))
        return stripsProgram<T, 3, 1>(job);
    if (const std::optional<Program> sweeps = cudaPoolBySweeps(job))
        return *sweeps;
    return forAnyJob(job, stream);
}

} // namespace

Program cudaPool(const PoolJob& job, const Stream& stream) {
    return visitElementType(job.type,
                            [&](auto zero) { return chooseProgram<decltype(zero)>(job.trimmed(), stream); });
}

} // namespace warpscope::maxpool
