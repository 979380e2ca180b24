#include "compute/core/error.h"
#include "compute/core/parallel.h"
#include "compute/maxpool/runs.h"

namespace warpscope::maxpool {
namespace {

template <typename Cell>
void poolBand(const Band<Cell>& band, const Step& step) {
    // Whole cache lines of each row.
    constexpr int strip = 64;
    const int width = band.job.columns.output;
    parallelFor(band.rows.input, grainFor(band.job.columns.input),
                [&](std::int64_t first, std::int64_t last) {
                    const std::int64_t segments = segmentCount(band.job.columns);
                    for (int row = static_cast<int>(first); row < last; ++row) {
                        throwIfCancelled(step.stop);
                        for (std::int64_t segment = 0; segment < segments; ++segment)
                            band.poolAlongRow(row, segment);
                    }
                });
    parallelFor(divideRoundingUp(width, strip), grainFor(std::int64_t{strip} * band.rows.input),
                [&](std::int64_t first, std::int64_t last) {
                    const std::int64_t segments = segmentCount(band.rows);
                    for (int left = static_cast<int>(first) * strip; left < last * strip; left += strip) {
                        throwIfCancelled(step.stop);
                        for (std::int64_t segment = 0; segment < segments; ++segment)
                            band.template poolDownColumns<strip>(left, std::min(strip, width - left),
                                                                 segment);
                    }
                });
}

// The cores share many small planes, or else each band of a large one, so that few bands are held at once.
template <typename Cell>
void poolPlanes(const PoolJob& job, const Step& step) {
    constexpr std::int64_t bandPixels = 1 << 20;
    const int height =
        bandHeight(job, static_cast<int>(bandPixels / job.columns.input / job.rows.stride) + 1);
    const auto poolRange = [&](std::int64_t first, std::int64_t last) {
        std::vector<Cell> cells;
        for (std::int64_t plane = first; plane < last; ++plane) {
            for (int row = 0; row < job.rows.output; row += height) {
                Band<Cell> band = bandOf<Cell>(job, step, row, std::min(job.rows.output, row + height));
                cells.resize(std::max<std::size_t>(cells.size(), band.cellCount()));
                band.cells = cells.data();
                band.moveToPlane(plane);
                poolBand(band, step);
            }
        }
    };
    if (job.inputPlaneSize() > bandPixels)
        poolRange(0, job.planes);
    else
        parallelFor(job.planes, grainFor(job.inputPlaneSize()), poolRange);
}

} // namespace

Program tunedPoolByRuns(const PoolJob& job) {
    return {[job](const Step& step) {
        visitCellType(job, [&]<typename Cell>(Cell) { poolPlanes<Cell>(job, step); });
    }};
}

} // namespace warpscope::maxpool
