#include "compute/core/launch.cuh"
#include "compute/core/warp.cuh"
#include "compute/unscramble/near_marker.h"

namespace warpscope::unscramble {
namespace {

// One warp per row.
__global__ void findNearMarker(NearJob job, const std::byte* image, std::int32_t* starts) {
    const std::int64_t y = threadItem() / warpLanes;
    if (y >= job.reader.height)
        return;
    std::uint64_t best = NearJob::noKey;
    for (int x = threadIdx.x % warpLanes; x < job.reader.width; x += warpLanes) {
        const std::uint64_t key = job.keyAt(image, x, static_cast<int>(y));
        best = key < best ? key : best;
    }
    best = leastOfWarp(best);
    if (threadIdx.x % warpLanes == 0)
        starts[y] = static_cast<std::int32_t>(best);
}

} // namespace

Program cudaNearMarker(const NearJob& job, const Stream&) {
    return {[job](const Step& step) {
        launchKernel("blurred marker", findNearMarker,
                     threadPerItem(std::int64_t{job.reader.height} * warpLanes, 64), step.stream, job,
                     step.inputs[0].bytes(), step.outputs[0].data<std::int32_t>());
    }};
}

} // namespace warpscope::unscramble
