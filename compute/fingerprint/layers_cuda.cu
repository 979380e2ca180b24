#include "compute/core/launch.cuh"
#include "compute/core/warp.cuh"
#include "compute/fingerprint/layer_search.h"

namespace warpscope::fingerprint {
namespace {

constexpr unsigned wholeWarp = 0xFFFFFFFF;

struct Warp {
    template <typename Function>
    __device__ static int largest(int first, int end, const Function& function) {
        int best = INT_MIN;
        for (int z = first + threadIdx.x; z < end; z += warpLanes)
            best = max(best, function(z));
        return acrossWarp(best, [](int own, int other) { return max(own, other); });
    }

    template <typename Test>
    __device__ static int firstWhere(int first, int end, const Test& test) {
        for (; first < end; first += warpLanes) {
            const int z = first + threadIdx.x;
            if (const unsigned passed = __ballot_sync(wholeWarp, z < end && test(z)); passed != 0)
                return first + __ffs(passed) - 1;
        }
        return -1;
    }
};

// One warp per block, and one block per line.
__global__ void searchLine(LayerJob job, const float* __restrict__ bscan, float* __restrict__ findings) {
    extern __shared__ int sums[];
    const int line = blockIdx.x;
    const int lane = threadIdx.x;
    const float* before = bscan + std::int64_t{max(line - 1, 0)} * job.depths;
    const float* own = bscan + std::int64_t{line} * job.depths;
    const float* after = bscan + std::int64_t{min(line + 1, job.lines - 1)} * job.depths;
    if (lane == 0)
        sums[0] = 0;
#pragma unroll 4
    for (int first = 0, carried = 0; first < job.levelCount(); first += warpLanes) {
        const int z = job.depthOfLevel(min(first + lane, job.levelCount() - 1));
        int sum = levelOf(before[z], own[z], after[z]);
        for (int distance = 1; distance < warpLanes; distance *= 2) {
            const int earlier = __shfl_up_sync(wholeWarp, sum, distance);
            sum += lane >= distance ? earlier : 0;
        }
        if (first + lane < job.levelCount())
            sums[first + lane + 1] = carried + sum;
        carried += __shfl_sync(wholeWarp, sum, warpLanes - 1);
    }
    __syncwarp();
    LineSearch<Warp>(job, sums).run(findings + std::int64_t{line} * FindingsPerLine, lane == 0);
}

} // namespace

Program cudaLayers(const LayerJob& job, const Stream&) {
    const LaunchShape shape{dim3(job.lines), dim3(warpLanes), sizeof(int) * (job.levelCount() + 1)};
    return {[=](const Step& step) {
        launchKernel("layers", searchLine, shape, step.stream, job, step.inputs[0].data<float>(),
                     step.outputs[0].data<float>());
    }};
}

} // namespace warpscope::fingerprint
