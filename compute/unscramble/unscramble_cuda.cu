#include "compute/core/launch.cuh"
#include "compute/core/warp.cuh"
#include "compute/unscramble/rows.h"

// One block restores one row. It reads the row once to find the marker and again, from cache, to rotate it.
// Both passes move aligned 16-byte chunks, whatever the row's own alignment.
namespace warpscope::unscramble {
namespace {

constexpr int chunkBytes = 16;
constexpr int chunksInFlight = 4;
constexpr int mostThreads = 256;

/// Orders runs: a longer run has a larger key, and then an earlier one. Zero means no run.
using RunKey = unsigned long long;

__device__ RunKey keyOf(int length, int x) {
    return length == 0 ? 0 : static_cast<RunKey>(length) << 32 | ~static_cast<unsigned>(x);
}

// Bit i is set where byte i of `word` equals the byte that `pattern` repeats.
__device__ unsigned matchingBytes(unsigned word, unsigned pattern) {
    const unsigned difference = word ^ pattern;
    const unsigned topBits = ~(((difference & 0x7F7F7F7F) + 0x7F7F7F7F) | difference) & 0x80808080;
    return topBits * 0x00204081 >> 28;
}

__device__ unsigned matchingBytes(uint4 chunk, unsigned pattern) {
    return matchingBytes(chunk.x, pattern) | matchingBytes(chunk.y, pattern) << 4 |
           matchingBytes(chunk.z, pattern) << 8 | matchingBytes(chunk.w, pattern) << 12;
}

__device__ int misalignment(const std::uint8_t* address) {
    return static_cast<int>(reinterpret_cast<std::uintptr_t>(address) % chunkBytes);
}

__device__ RunKey bestRunOfThread(const RowJob& job, const std::uint8_t* row) {
    const unsigned pattern = job.firstMarkerByte() * 0x01010101U;
    const int stride = blockDim.x * chunkBytes;
    RunKey best = 0;
    for (int base = threadIdx.x * chunkBytes - misalignment(row); base < job.rowBytes();
         base += chunksInFlight * stride) {
        uint4 chunks[chunksInFlight];
#pragma unroll
        for (int i = 0; i < chunksInFlight; ++i) {
            const int offset = base + i * stride;
            chunks[i] =
                __ldg(reinterpret_cast<const uint4*>(row + (offset < job.rowBytes() ? offset : base)));
        }
        unsigned long long hits = 0;
#pragma unroll
        for (int i = 0; i < chunksInFlight; ++i)
            hits |= static_cast<unsigned long long>(matchingBytes(chunks[i], pattern)) << i * chunkBytes;

        for (; hits != 0; hits &= hits - 1) {
            const int bit = __ffsll(hits) - 1;
            const int offset = base + bit / chunkBytes * stride + bit % chunkBytes;
            const int x = offset / job.pixelBytes;
            if (offset >= 0 && x < job.width && x * job.pixelBytes == offset)
                best = max(best, keyOf(job.runStartingAt(row, x), x));
        }
    }
    return best;
}

__device__ RunKey bestOfBlock(RunKey key) {
    __shared__ RunKey warpBest[mostThreads / 32];
    key = acrossWarp(key, [](RunKey first, RunKey second) { return max(first, second); });
    if (threadIdx.x % 32 == 0)
        warpBest[threadIdx.x / 32] = key;
    __syncthreads();
    for (unsigned warp = 0; warp < blockDim.x / 32; ++warp)
        key = max(key, warpBest[warp]);
    return key;
}

// The second chunk may lie in the array's slack bytes.
__device__ uint4 loadUnaligned(const std::uint8_t* address) {
    const int skipped = misalignment(address);
    const auto* aligned = reinterpret_cast<const uint4*>(address - skipped);
    const uint4 low = __ldg(aligned);
    const uint4 high = __ldg(aligned + 1);
    unsigned words[8] = {low.x, low.y, low.z, low.w, high.x, high.y, high.z, high.w};
    // Uses conditional moves, because a variable index would put the words in local memory.
#pragma unroll
    for (int i = 0; i < 6; ++i)
        words[i] = skipped & 8 ? words[i + 2] : words[i];
#pragma unroll
    for (int i = 0; i < 5; ++i)
        words[i] = skipped & 4 ? words[i + 1] : words[i];
    const int bits = skipped % 4 * 8;
    return {__funnelshift_r(words[0], words[1], bits), __funnelshift_r(words[1], words[2], bits),
            __funnelshift_r(words[2], words[3], bits), __funnelshift_r(words[3], words[4], bits)};
}

// Copies `count` bytes: whole aligned chunks of the target, and single bytes before and after them.
__device__ void copyWithBlock(const std::uint8_t* __restrict__ from, std::uint8_t* __restrict__ to,
                              int count) {
    const int head = min(count, (chunkBytes - misalignment(to)) % chunkBytes);
    const int tail = head + (count - head) / chunkBytes * chunkBytes;
    for (int offset = head + threadIdx.x * chunkBytes; offset < tail; offset += blockDim.x * chunkBytes)
        __stcs(reinterpret_cast<uint4*>(to + offset), loadUnaligned(from + offset));
    const int thread = threadIdx.x;
    const int single = thread < head ? thread : tail + thread - head;
    if (single < count)
        to[single] = from[single];
}

__device__ void rotateWithBlock(const RowJob& job, const std::uint8_t* row, std::uint8_t* rotated,
                                std::int32_t start) {
    const int shift = job.shiftFor(start) * job.pixelBytes;
    const int rest = job.rowBytes() - shift;
    copyWithBlock(row + shift, rotated, rest);
    copyWithBlock(row, rotated + rest, shift);
}

// Knowing that a pixel is one byte removes the divisions and loops from the search.
template <bool singleBytes>
__global__ void __launch_bounds__(mostThreads)
    restoreRow(RowJob job, const std::uint8_t* __restrict__ image, std::uint8_t* __restrict__ restored,
               std::int32_t* __restrict__ starts) {
    if (singleBytes)
        job.pixelBytes = job.markerBytes = 1;
    const std::int64_t rowOffset = std::int64_t{blockIdx.x} * job.rowBytes();
    const std::uint8_t* row = image + rowOffset;
    const RunKey best = bestOfBlock(bestRunOfThread(job, row));
    const std::int32_t start = best != 0 ? static_cast<std::int32_t>(~best) : job.startWithoutRuns(row);
    if (threadIdx.x == 0)
        starts[blockIdx.x] = start;

    rotateWithBlock(job, row, restored + rowOffset, start);
}

__global__ void __launch_bounds__(mostThreads)
    rotateRow(RowJob job, const std::uint8_t* image, std::uint8_t* rotated, const std::int32_t* starts) {
    const std::int64_t rowOffset = std::int64_t{blockIdx.x} * job.rowBytes();
    rotateWithBlock(job, image + rowOffset, rotated + rowOffset, starts[blockIdx.x]);
}

LaunchShape blockPerRow(const RowJob& job) {
    const int warps = divideRoundingUp(job.rowBytes(), 32 * chunksInFlight * chunkBytes);
    return {dim3(job.height), dim3(std::min(32 * warps, mostThreads))};
}

} // namespace

Program cudaRotation(const RowJob& job, const Stream&) {
    return {[=](const Step& step) {
        launchKernel("rotate rows", rotateRow, blockPerRow(job), step.stream, job,
                     reinterpret_cast<const std::uint8_t*>(step.inputs[0].bytes()),
                     reinterpret_cast<std::uint8_t*>(step.outputs[0].bytes()),
                     step.inputs[1].data<std::int32_t>());
    }};
}

Program cudaUnscramble(const RowJob& job, const Stream&) {
    const LaunchShape shape = blockPerRow(job);
    return {[=](const Step& step) {
        launchKernel("unscramble", job.pixelBytes == 1 ? restoreRow<true> : restoreRow<false>, shape,
                     step.stream, job, reinterpret_cast<const std::uint8_t*>(step.inputs[0].bytes()),
                     reinterpret_cast<std::uint8_t*>(step.outputs[0].bytes()),
                     step.outputs[1].data<std::int32_t>());
    }};
}

} // namespace warpscope::unscramble
