#include "compute/core/launch.cuh"
#include "compute/unscramble/rows.h"

namespace warpscope::unscramble {
namespace {

// The CPU's loop, with one thread per row. Neighbouring threads read a whole row apart, so their loads are
// not coalesced: each byte costs a memory transaction.
__global__ void restoreRowAlone(RowJob job, const std::uint8_t* image, std::uint8_t* restored,
                                std::int32_t* starts, int firstRow, int endRow) {
    const std::int64_t y = firstRow + threadItem();
    if (y >= endRow)
        return;
    const std::uint8_t* row = image + y * job.rowBytes();
    starts[y] = job.findStart(row);
    const int shift = job.shiftFor(starts[y]) * job.pixelBytes;
    for (int i = 0; i < job.rowBytes(); ++i)
        restored[y * job.rowBytes() + i] = row[(i + shift) % job.rowBytes()];
}

} // namespace

Program cudaUnscrambleByRow(const RowJob& job, const Stream&) {
    const int rowsPerLaunch = std::max(1024, (1 << 28) / job.rowBytes());
    return inSlices(job.height, rowsPerLaunch, [=](const Step& step, int first, int end) {
        launchKernel("unscramble, one thread per row", restoreRowAlone, threadPerItem(end - first),
                     step.stream, job, reinterpret_cast<const std::uint8_t*>(step.inputs[0].bytes()),
                     reinterpret_cast<std::uint8_t*>(step.outputs[0].bytes()),
                     step.outputs[1].data<std::int32_t>(), first, end);
    });
}

} // namespace warpscope::unscramble
