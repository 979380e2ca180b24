#include "compute/core/error.h"
#include "compute/core/parallel.h"
#include "compute/unscramble/estimate.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/unscramble/estimate_tuned.cpp"
#include <array>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Every inner loop runs along a row, so the compiler vectorises it for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace warpscope::unscramble::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Cost = std::int16_t;
constexpr int ways = Board::ways;

// With the channel count known at compile time, the compiler can vectorise the loads.
template <int channels>
void readNarrowTones(const Board& board, int y) {
    const ToneReader reader{.width = board.width(), .channels = channels};
    const std::byte* HWY_RESTRICT row = board.image + std::int64_t{y} * reader.width * channels;
    for (int part = 0; part < reader.partCount(); ++part) {
        std::int16_t* HWY_RESTRICT tones = board.tones(y, part);
        for (int x = 0; x < reader.width; ++x) {
            const Tone tone = reader.at(row, x, 0);
            tones[x] = static_cast<std::int16_t>(part == 0   ? tone.parts[0]
                                                 : part == 1 ? tone.parts[1]
                                                             : tone.parts[2]);
        }
    }
}

void readTones(const Board& board, int y) {
    const ToneReader reader = board.reader;
    const int width = reader.width;
    if (!reader.isWide)
        std::array{readNarrowTones<1>, readNarrowTones<2>, readNarrowTones<3>,
                   readNarrowTones<4>}[reader.channels - 1](board, y);
    for (int part = 0; part < reader.partCount(); ++part) {
        std::int16_t* tones = board.tones(y, part);
        for (int x = 0; reader.isWide && x < width; ++x)
            tones[x] = static_cast<std::int16_t>(reader.at(board.image, x, y).parts[part]);
        std::copy_n(tones, width, tones + width);
        for (int i = 0; i < Board::margin; ++i) {
            tones[-1 - i] = tones[wrapped(-1 - i, width)];
            tones[2 * width + i] = tones[i % width];
        }
    }
    if (y < board.first)
        return;
    Cost* HWY_RESTRICT seams = board.seams(y);
    const std::int16_t* tones = board.tones(y);
    const int pitch = board.tonePitch();
    if (reader.partCount() == 1) {
        for (int x = 0; x < width; ++x)
            seams[x] = seamEvidence(abruptness(tones + x), 1);
        return;
    }
    for (int x = 0; x < width; ++x)
        seams[x] = seamEvidence(
            abruptness(tones + x) + abruptness(tones + pitch + x) + abruptness(tones + pitch + pitch + x), 3);
}

void storeKeys(const Board& board, int y) {
    const hn::ScalableTag<Cost> tag;
    const int lanes = static_cast<int>(hn::Lanes(tag));
    const std::int16_t* above = board.tones(y - 1);
    const std::span<const std::int32_t> landmarks(board.landmarks(y), board.landmarkCount());
    const auto worst = hn::Set(tag, Board::worstMiss);
    for (int first = 0; first < board.width(); first += lanes) {
        const std::int16_t* below = board.tones(y) + first;
        auto sum = hn::Zero(tag);
        for (const int x : landmarks)
            sum = hn::Add(
                sum, hn::Min(hn::Abs(hn::Sub(hn::LoadU(tag, below + x), hn::Set(tag, above[x]))), worst));
        HWY_ALIGN Cost sums[hn::MaxLanes(tag)];
        hn::Store(sum, tag, sums);
        ShiftKey* keys = board.keys(y) + first;
        for (int i = 0, count = std::min(lanes, board.width() - first); i < count; ++i)
            keys[i] = static_cast<ShiftKey>(sums[i]) << shiftBits | (first + i);
    }
}

int mismatchOfRows(const std::int16_t* above, const std::int16_t* below, int width) {
    int sum = 0;
    for (int x = 0; x < width; ++x)
        sum += mismatch(above + x, below + x);
    return sum;
}

// The unsigned subtraction makes keys below `least` the largest.
ShiftKey lowestKeyFrom(const ShiftKey* keys, int count, ShiftKey least) {
    ShiftKey found = ~ShiftKey{0};
    for (int i = 0; i < count; ++i)
        found = std::min(found, keys[i] - least);
    return found + least;
}

void linkRow(const Board& board, int y) {
    for (int number = 0; number < board.landmarkCount(); ++number)
        board.storeLandmark(y, number);
    storeKeys(board, y);
    board.links[y] = linkRows(
        board.width(), board.natsPerCost,
        [&](int shift) { return mismatchOfRows(board.tones(y - 1), board.tones(y) + shift, board.width()); },
        [&](ShiftKey least) { return lowestKeyFrom(board.keys(y), board.width(), least); });
}

// For each column, the minimum over the matches of cost + that match's `extra`, at most `ceiling`.
void leastOverWays(const Cost* HWY_RESTRICT costs, int width, std::array<Cost, ways> extra, Cost ceiling,
                   Cost* HWY_RESTRICT result) {
    for (int x = 0; x < width; ++x) {
        Cost least = ceiling;
        for (int way = 0; way < ways; ++way)
            least = std::min(least, static_cast<Cost>(costs[std::int64_t{way} * width + x] + extra[way]));
        result[x] = least;
    }
}

void addOwnCosts(Cost* HWY_RESTRICT costs, const Cost* HWY_RESTRICT seams, int width, Cost wayCost) {
    for (int x = 0; x < width; ++x)
        costs[x] = static_cast<Cost>(costs[x] + wayCost - seams[x]);
}

Cost leastOf(const Cost* costs, std::int64_t count) {
    Cost least = INT16_MAX;
    for (std::int64_t i = 0; i < count; ++i)
        least = std::min(least, costs[i]);
    return least;
}

// The Viterbi forward pass for one row. `spare` holds a row of states.
void advanceRow(const Board& board, int y, Cost* spare) {
    const int width = board.width();
    const RowLink& link = board.links[y];
    Cost* ahead = board.ahead(y);
    std::fill_n(spare, width, 0);
    for (int way = 0; way < ways; ++way) {
        if (y > 0) {
            std::array<Cost, ways> extra{};
            for (int before = 0; before < ways; ++before)
                extra[before] = static_cast<Cost>(link.turnCost(way, board.links[y - 1], before) -
                                                  board.leastAhead(y - 1));
            leastOverWays(board.ahead(y - 1), width, extra, link.jumpCost, spare);
        }
        Cost* costs = ahead + std::int64_t{way} * width;
        std::rotate_copy(spare, spare + width - link.offsets[way], spare + width, costs);
        addOwnCosts(costs, board.seams(y), width, link.costs[way]);
    }
    const Cost least = leastOf(ahead, board.stateCount());
    constexpr int stretch = 256;
    Cost* found = ahead;
    while (ahead + board.stateCount() - found > stretch && leastOf(found, stretch) > least)
        found += stretch;
    board.bestAhead[y] =
        Board::stateKey(least, static_cast<int>(std::find(found, ahead + board.stateCount(), least) - ahead));
}

// The backward pass for one row. `spare` holds a row of states and one of columns.
void retreatRow(const Board& board, int y, Cost* spare) {
    const int width = board.width();
    const bool isLast = y + 1 == board.reader.height;
    Cost* HWY_RESTRICT totals = spare + board.stateCount();
    std::fill_n(totals, width, INT16_MAX);
    for (std::int64_t way = 0; !isLast && way < ways; ++way) {
        const Cost* next = board.behind(y + 1) + way * width;
        std::rotate_copy(next, next + board.links[y + 1].offsets[way], next + width, spare + way * width);
    }
    for (int way = 0; way < ways; ++way) {
        Cost* HWY_RESTRICT rest = board.behind(y) + std::int64_t{way} * width;
        if (isLast) {
            std::fill_n(rest, width, 0);
        } else {
            std::array<Cost, ways> extra{};
            for (int next = 0; next < ways; ++next)
                extra[next] = static_cast<Cost>(board.links[y + 1].turnCost(next, board.links[y], way) -
                                                board.leastBehind[y + 1]);
            leastOverWays(spare, width, extra, board.links[y + 1].jumpCost, rest);
        }
        const Cost* HWY_RESTRICT ahead = board.ahead(y) + std::int64_t{way} * width;
        for (int x = 0; x < width; ++x)
            totals[x] = std::min(totals[x], static_cast<Cost>(ahead[x] + rest[x]));
        addOwnCosts(rest, board.seams(y), width, board.links[y].costs[way]);
    }
    board.leastBehind[y] = leastOf(board.behind(y), board.stateCount());
    board.ownCosts[y] = std::exchange(totals[board.starts[y]], INT16_MAX);
    board.rivalCosts[y] = width > 1 ? leastOf(totals, width) : Board::noCost;
    board.storeConfidence(y);
}

} // namespace warpscope::unscramble::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace warpscope::unscramble {
namespace {

HWY_EXPORT(readTones);
HWY_EXPORT(linkRow);
HWY_EXPORT(advanceRow);
HWY_EXPORT(retreatRow);

void onEveryCore(const Board& board, int firstRow, const Step& step, const std::function<void(int)>& doRow) {
    parallelFor(board.end - firstRow, grainFor(std::int64_t{16} * board.width()),
                [&](std::int64_t first, std::int64_t last) {
                    for (std::int64_t row = first; row < last; ++row) {
                        throwIfCancelled(step.stop);
                        doRow(firstRow + static_cast<int>(row));
                    }
                });
}

void readInParallel(const Board& board, const Step& step) {
    onEveryCore(board, std::max(0, board.first - 1), step,
                [&](int y) { HWY_DYNAMIC_DISPATCH(readTones)(board, y); });
}

void linkInParallel(const Board& board, const Step& step) {
    onEveryCore(board, std::max(1, board.first), step,
                [&](int y) { HWY_DYNAMIC_DISPATCH(linkRow)(board, y); });
}

// Each row needs the row above, and is too short to divide among threads.
void advanceByVectors(const Board& board, const Step& step) {
    std::vector<std::int16_t> spare(board.width());
    for (int y = board.first; y < board.end; ++y) {
        throwIfCancelled(step.stop);
        HWY_DYNAMIC_DISPATCH(advanceRow)(board, y, spare.data());
    }
}

void retreatByVectors(const Board& board, const Step& step) {
    board.traceBack();
    std::vector<std::int16_t> spare(board.stateCount() + board.width());
    for (int y = board.end - 1; y >= board.first; --y) {
        throwIfCancelled(step.stop);
        HWY_DYNAMIC_DISPATCH(retreatRow)(board, y, spare.data());
    }
}

} // namespace

Program tunedEstimate(const EstimateJob& job) {
    return estimateProgram(job, {readInParallel, linkInParallel, advanceByVectors, retreatByVectors});
}

} // namespace warpscope::unscramble
#endif
