#include "compute/core/launch.cuh"
#include "compute/fingerprint/voxels/ray.h"
#include "compute/fingerprint/voxels/reduction.h"

namespace warpscope::fingerprint {
namespace {

template <typename T>
__global__ void reduceBlocks(ReductionJob job, const T* __restrict__ input, void* output) {
    if (const std::int64_t item = threadItem(); item < std::int64_t{job.lines} * job.depths)
        job.reduce(input, output, static_cast<int>(item / job.depths), static_cast<int>(item % job.depths));
}

constexpr int tileWidth = 8;
constexpr int tileHeight = 16;

// A warp's rays run down the picture, because depth is the axis along which voxels are adjacent in memory.
__global__ void castRays(RayCaster caster, int firstRow, int endRow) {
    const int x = blockIdx.x * tileWidth + threadIdx.y;
    const int y = firstRow + blockIdx.y * tileHeight + threadIdx.x;
    if (x < caster.job.width && y < endRow)
        caster.cast(x, y);
}

} // namespace

Program cudaReduction(const ReductionJob& job, const Stream&) {
    return {[job](const Step& step) {
        job.visitInput(step, [&]<typename T>(const T* input) {
            launchKernel("average", reduceBlocks<T>, threadPerItem(std::int64_t{job.lines} * job.depths),
                         step.stream, job, input, static_cast<void*>(step.outputs[0].bytes()));
        });
    }};
}

Program cudaRays(const RayJob& job, const Stream&) {
    constexpr int raysPerLaunch = 1 << 21;
    return inSlices(job.height, divideRoundingUp(raysPerLaunch, job.width),
                    [job](const Step& step, int first, int end) {
                        const dim3 blocks(divideRoundingUp(job.width, tileWidth),
                                          divideRoundingUp(end - first, tileHeight));
                        launchKernel("cast rays", castRays, {blocks, dim3(tileHeight, tileWidth)},
                                     step.stream, RayCaster(job, step), first, end);
                    });
}

} // namespace warpscope::fingerprint
