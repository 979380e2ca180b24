#include "compute/core/error.h"
#include "compute/unscramble/estimate.h"

namespace warpscope::unscramble {
namespace {

void readPlainly(const Board& board, const Step& step) {
    for (int y = std::max(0, board.first - 1); y < board.end; ++y) {
        throwIfCancelled(step.stop);
        for (int i = 0; i < board.tonePitch(); ++i)
            board.storeTone(y, i);
        for (int x = 0; y >= board.first && x < board.width(); ++x)
            board.storeSeam(y, x);
    }
}

void linkPlainly(const Board& board, const Step& step) {
    for (int y = std::max(1, board.first); y < board.end; ++y) {
        throwIfCancelled(step.stop);
        for (int number = 0; number < board.landmarkCount(); ++number)
            board.storeLandmark(y, number);
        for (int shift = 0; shift < board.width(); ++shift)
            board.storeKey(y, shift);
        const auto costAt = [&](int shift) {
            int sum = 0;
            for (int x = 0; x < board.width(); ++x)
                sum += mismatch(board.tones(y - 1) + x, board.tones(y) + x + shift);
            return sum;
        };
        const auto keyFrom = [&](ShiftKey least) {
            ShiftKey found = ~ShiftKey{0};
            for (const ShiftKey key : std::span(board.keys(y), board.width()))
                found = key >= least && key < found ? key : found;
            return found;
        };
        board.links[y] = linkRows(board.width(), board.natsPerCost, costAt, keyFrom);
    }
}

void advancePlainly(const Board& board, const Step& step) {
    for (int y = board.first; y < board.end; ++y) {
        throwIfCancelled(step.stop);
        for (int state = 0; state < board.stateCount(); ++state)
            board.bestAhead[y] = std::min(board.bestAhead[y], board.advance(y, state));
    }
}

void retreatPlainly(const Board& board, const Step& step) {
    board.traceBack();
    for (int y = board.end - 1; y >= board.first; --y) {
        throwIfCancelled(step.stop);
        for (int state = 0; state < board.stateCount(); ++state) {
            int& least = (state % board.width() == board.starts[y] ? board.ownCosts : board.rivalCosts)[y];
            least = std::min(least, board.retreat(y, state));
            board.leastBehind[y] = std::min<int>(board.leastBehind[y], board.behind(y)[state]);
        }
        board.storeConfidence(y);
    }
}

} // namespace

Program plainEstimate(const EstimateJob& job) {
    return estimateProgram(job, {readPlainly, linkPlainly, advancePlainly, retreatPlainly});
}

} // namespace warpscope::unscramble
