#include "compute/core/launch.cuh"
#include "compute/maxpool/runs.h"

namespace warpscope::maxpool {
namespace {

// One thread per segment of each line of each plane. Returns false for a surplus thread.
template <typename Cell>
__device__ bool findWork(Band<Cell>& band, std::int64_t planes, int lines, std::int64_t segments, int& line,
                         std::int64_t& segment) {
    const std::int64_t plane = threadItem() / lines / segments;
    line = static_cast<int>(threadItem() % lines);
    segment = threadItem() / lines % segments;
    if (plane >= planes)
        return false;
    band.moveToPlane(plane);
    band.cells += plane * band.cellCount();
    return true;
}

template <typename Cell>
__global__ void runAlongRows(Band<Cell> band, std::int64_t planes, std::int64_t segments) {
    int row = 0;
    if (std::int64_t segment = 0; findWork(band, planes, band.rows.input, segments, row, segment))
        band.poolAlongRow(row, segment);
}

template <typename Cell>
__global__ void runDownColumns(Band<Cell> band, std::int64_t planes, std::int64_t segments) {
    int column = 0;
    if (std::int64_t segment = 0; findWork(band, planes, band.job.columns.output, segments, column, segment))
        band.template poolDownColumns<1>(column, 1, segment);
}

// A step takes a band of a large plane, or many small planes.
template <typename Cell>
Program runsProgram(const PoolJob& job, const Stream& stream) {
    constexpr std::int64_t stepPixels = 1 << 24;
    const int height =
        bandHeight(job, static_cast<int>(stepPixels / job.columns.input / job.rows.stride) + 1);
    const int bands = divideRoundingUp(job.rows.output, height);
    const std::int64_t inputRows =
        std::min<std::int64_t>(job.rows.input, std::int64_t{height} * job.rows.stride + job.rows.span());
    const std::int64_t bandCells = (inputRows + height) * job.columns.output;
    const std::int64_t planesPerStep = std::clamp<std::int64_t>(2 * stepPixels / bandCells, 1, job.planes);
    const Array cells = allocateOnDevice(
        {ElementType::UInt8, {planesPerStep * bandCells * std::int64_t{sizeof(Cell)}}}, stream);
    const auto launchBand = [=](const Step& step) {
        const int row = static_cast<int>(step.index % bands) * height;
        const std::int64_t firstPlane = step.index / bands * planesPerStep;
        const std::int64_t planes = std::min(planesPerStep, job.planes - firstPlane);
        Band<Cell> band = bandOf<Cell>(job, step, row, std::min(job.rows.output, row + height));
        band.cells = reinterpret_cast<Cell*>(cells.bytes());
        band.moveToPlane(firstPlane);
        const std::int64_t across = segmentCount(job.columns);
        const std::int64_t down = segmentCount(band.rows);
        launchKernel("pool, runs along rows", runAlongRows<Cell>,
                     threadPerItem(planes * across * band.rows.input, 128), step.stream, band, planes,
                     across);
        launchKernel("pool, runs down columns", runDownColumns<Cell>,
                     threadPerItem(planes * down * job.columns.output, 128), step.stream, band, planes, down);
    };
    return {launchBand, bands * divideRoundingUp(job.planes, planesPerStep)};
}

} // namespace

Program cudaPoolByRuns(const PoolJob& job, const Stream& stream) {
    return visitCellType(job, [&](auto cell) { return runsProgram<decltype(cell)>(job, stream); });
}

} // namespace warpscope::maxpool
