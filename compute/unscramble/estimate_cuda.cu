#include "compute/core/launch.cuh"
#include "compute/core/warp.cuh"
#include "compute/unscramble/estimate.h"

namespace warpscope::unscramble {
namespace {

enum class Element { Tone, Seam, Landmark, Key };

// One thread for each of `count` elements of each row.
template <Element element>
__global__ void doElements(Trellis trellis, int firstRow, int count) {
    const std::int64_t row = threadItem() / count;
    if (firstRow + row >= trellis.end)
        return;
    const int y = firstRow + static_cast<int>(row);
    const int i = static_cast<int>(threadItem() - row * count);
    if constexpr (element == Element::Tone)
        trellis.storeTone(y, i);
    else if constexpr (element == Element::Seam)
        trellis.storeSeam(y, i);
    else if constexpr (element == Element::Landmark)
        trellis.storeLandmark(y, i);
    else
        trellis.storeKey(y, i);
}

template <Element element>
void launchElements(const char* name, const Trellis& trellis, int firstRow, int count, const Step& step) {
    launchKernel(name, doElements<element>, threadPerItem(std::int64_t{trellis.end - firstRow} * count),
                 step.stream, trellis, firstRow, count);
}

// One warp per row. Its lanes compute each sum together, so they all take the same branches.
__global__ void linkByWarps(Trellis trellis, int firstRow) {
    const int y = firstRow + static_cast<int>(blockIdx.x);
    const int lane = static_cast<int>(threadIdx.x);
    const auto costAt = [&](int shift) {
        int sum = 0;
        for (int x = lane; x < trellis.width(); x += warpLanes)
            sum += mismatch(trellis.tones(y - 1) + x, trellis.tones(y) + x + shift);
        return acrossWarp(sum, [](int first, int second) { return first + second; });
    };
    const auto keyFrom = [&](ShiftKey least) {
        ShiftKey found = ~ShiftKey{0};
        for (int x = lane; x < trellis.width(); x += warpLanes)
            found = min(found, trellis.keys(y)[x] - least);
        return leastOfWarp(found) + least;
    };
    const RowLink link = linkRows(trellis.width(), trellis.natsPerCost, costAt, keyFrom);
    if (lane == 0)
        trellis.links[y] = link;
}

template <typename T>
__device__ void lowerTo(T* place, T value) {
    value = leastOfWarp(value);
    if (threadIdx.x % warpLanes == 0)
        atomicMin(place, value);
}

// The Viterbi forward pass. One launch per row, because each row needs the whole row above.
__global__ void forwardStates(Trellis trellis, int y) {
    const int state = static_cast<int>(threadItem());
    lowerTo(trellis.bestForward + y, state < trellis.stateCount() ? trellis.stepForward(y, state) : ~0ULL);
}

__global__ void tracePath(Trellis trellis) {
    trellis.traceBack();
}

__global__ void backwardStates(Trellis trellis, int y) {
    const int state = static_cast<int>(threadItem());
    const bool exists = state < trellis.stateCount();
    const int cost = exists ? trellis.stepBackward(y, state) : Trellis::noCost;
    const bool isOwn = state % trellis.width() == trellis.starts[y];
    if (isOwn)
        atomicMin(trellis.ownCosts + y, cost);
    lowerTo(trellis.rivalCosts + y, isOwn ? Trellis::noCost : cost);
    lowerTo(trellis.leastBackward + y, exists ? trellis.backward(y)[state] : Trellis::noCost);
}

__global__ void rateRows(Trellis trellis) {
    if (const std::int64_t y = trellis.first + threadItem(); y < trellis.end)
        trellis.storeConfidence(static_cast<int>(y));
}

void readOnDevice(const Trellis& trellis, const Step& step) {
    launchElements<Element::Tone>("tones", trellis, std::max(0, trellis.first - 1), trellis.tonePitch(),
                                  step);
    launchElements<Element::Seam>("seams", trellis, trellis.first, trellis.width(), step);
}

void linkOnDevice(const Trellis& trellis, const Step& step) {
    const int first = std::max(1, trellis.first);
    if (first == trellis.end)
        return;
    launchElements<Element::Landmark>("landmarks", trellis, first, trellis.landmarkCount(), step);
    launchElements<Element::Key>("rough shift costs", trellis, first, trellis.width(), step);
    launchKernel("row links", linkByWarps, {dim3(trellis.end - first), dim3(warpLanes)}, step.stream, trellis,
                 first);
}

void forwardOnDevice(const Trellis& trellis, const Step& step) {
    for (int y = trellis.first; y < trellis.end; ++y)
        launchKernel("Viterbi forward pass", forwardStates, threadPerItem(trellis.stateCount()), step.stream,
                     trellis, y);
}

void backwardOnDevice(const Trellis& trellis, const Step& step) {
    launchKernel("Viterbi traceback", tracePath, threadPerItem(1, 1), step.stream, trellis);
    for (int y = trellis.end - 1; y >= trellis.first; --y)
        launchKernel("backward pass", backwardStates, threadPerItem(trellis.stateCount()), step.stream,
                     trellis, y);
    launchKernel("confidence", rateRows, threadPerItem(trellis.end - trellis.first), step.stream, trellis);
}

} // namespace

Program cudaEstimate(const EstimateJob& job, const Stream& stream) {
    return estimateProgram(job, {readOnDevice, linkOnDevice, forwardOnDevice, backwardOnDevice}, stream);
}

} // namespace warpscope::unscramble
