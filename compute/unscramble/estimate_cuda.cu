#include "compute/core/launch.cuh"
#include "compute/core/warp.cuh"
#include "compute/unscramble/estimate.h"

namespace warpscope::unscramble {
namespace {

enum class Element { Tone, Seam, Landmark, Key };

// One thread for each of `count` elements of each row.
template <Element element>
__global__ void doElements(Board board, int firstRow, int count) {
    const std::int64_t row = threadItem() / count;
    if (firstRow + row >= board.end)
        return;
    const int y = firstRow + static_cast<int>(row);
    const int i = static_cast<int>(threadItem() - row * count);
    if constexpr (element == Element::Tone)
        board.storeTone(y, i);
    else if constexpr (element == Element::Seam)
        board.storeSeam(y, i);
    else if constexpr (element == Element::Landmark)
        board.storeLandmark(y, i);
    else
        board.storeKey(y, i);
}

template <Element element>
void launchElements(const char* name, const Board& board, int firstRow, int count, const Step& step) {
    launchKernel(name, doElements<element>, threadPerItem(std::int64_t{board.end - firstRow} * count),
                 step.stream, board, firstRow, count);
}

// One warp per row. Its lanes compute each sum together, so they all take the same branches.
__global__ void linkByWarps(Board board, int firstRow) {
    const int y = firstRow + static_cast<int>(blockIdx.x);
    const int lane = static_cast<int>(threadIdx.x);
    const auto costAt = [&](int shift) {
        int sum = 0;
        for (int x = lane; x < board.width(); x += warpLanes)
            sum += mismatch(board.tones(y - 1) + x, board.tones(y) + x + shift);
        return acrossWarp(sum, [](int first, int second) { return first + second; });
    };
    const auto keyFrom = [&](ShiftKey least) {
        ShiftKey found = ~ShiftKey{0};
        for (int x = lane; x < board.width(); x += warpLanes)
            found = min(found, board.keys(y)[x] - least);
        return leastOfWarp(found) + least;
    };
    const RowLink link = linkRows(board.width(), board.natsPerCost, costAt, keyFrom);
    if (lane == 0)
        board.links[y] = link;
}

template <typename T>
__device__ void lowerTo(T* place, T value) {
    value = leastOfWarp(value);
    if (threadIdx.x % warpLanes == 0)
        atomicMin(place, value);
}

// The Viterbi forward pass. One launch per row, because each row needs the whole row above.
__global__ void advanceStates(Board board, int y) {
    const int state = static_cast<int>(threadItem());
    lowerTo(board.bestAhead + y, state < board.stateCount() ? board.advance(y, state) : ~0ULL);
}

__global__ void tracePath(Board board) {
    board.traceBack();
}

__global__ void retreatStates(Board board, int y) {
    const int state = static_cast<int>(threadItem());
    const bool exists = state < board.stateCount();
    const int cost = exists ? board.retreat(y, state) : Board::noCost;
    const bool isOwn = state % board.width() == board.starts[y];
    if (isOwn)
        atomicMin(board.ownCosts + y, cost);
    lowerTo(board.rivalCosts + y, isOwn ? Board::noCost : cost);
    lowerTo(board.leastBehind + y, exists ? board.behind(y)[state] : Board::noCost);
}

__global__ void rateRows(Board board) {
    if (const std::int64_t y = board.first + threadItem(); y < board.end)
        board.storeConfidence(static_cast<int>(y));
}

void readOnDevice(const Board& board, const Step& step) {
    launchElements<Element::Tone>("tones", board, std::max(0, board.first - 1), board.tonePitch(), step);
    launchElements<Element::Seam>("seams", board, board.first, board.width(), step);
}

void linkOnDevice(const Board& board, const Step& step) {
    const int first = std::max(1, board.first);
    if (first == board.end)
        return;
    launchElements<Element::Landmark>("landmarks", board, first, board.landmarkCount(), step);
    launchElements<Element::Key>("every shift, roughly", board, first, board.width(), step);
    launchKernel("row links", linkByWarps, {dim3(board.end - first), dim3(warpLanes)}, step.stream, board,
                 first);
}

void advanceOnDevice(const Board& board, const Step& step) {
    for (int y = board.first; y < board.end; ++y)
        launchKernel("paths down", advanceStates, threadPerItem(board.stateCount()), step.stream, board, y);
}

void retreatOnDevice(const Board& board, const Step& step) {
    launchKernel("the cheapest path", tracePath, threadPerItem(1, 1), step.stream, board);
    for (int y = board.end - 1; y >= board.first; --y)
        launchKernel("paths up", retreatStates, threadPerItem(board.stateCount()), step.stream, board, y);
    launchKernel("confidence", rateRows, threadPerItem(board.end - board.first), step.stream, board);
}

} // namespace

Program cudaEstimate(const EstimateJob& job, const Stream& stream) {
    return estimateProgram(job, {readOnDevice, linkOnDevice, advanceOnDevice, retreatOnDevice}, stream);
}

} // namespace warpscope::unscramble
