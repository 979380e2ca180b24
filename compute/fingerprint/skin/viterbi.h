#pragma once

#include "compute/fingerprint/skin/search_frame.h"

// The Viterbi algorithm finds the path through all columns with the highest sum of scores, less a penalty for
// each move up or down. It uses only integers, so all variants find the same path.
namespace warpscope::fingerprint {

/// Scores are in hundredths of an octave.
WARPSCOPE_HD std::int16_t scoreOf(float contrast) {
    return static_cast<std::int16_t>(static_cast<int>(contrast * 100));
}

struct Trellis {
    /// Columns × states.
    const std::int16_t* scores;
    std::uint8_t* moves;
    int* path;
    int columns;
    int states;
    /// A move of d states costs linear·|d| + quadratic·d².
    int linear;
    int quadratic;

    static constexpr int longestMove = 8;
    static constexpr int moveCount = 2 * longestMove + 1;

    /// Moves are numbered 0, −1, 1, −2, …, and the first of equally good ones wins.
    WARPSCOPE_HD static constexpr int distanceOf(int move) {
        return move % 2 == 1 ? -(move + 1) / 2 : move / 2;
    }
    WARPSCOPE_HD int penaltyOf(int move) const {
        const int length = (move + 1) / 2;
        return (linear + quadratic * length) * length;
    }

    // The tuned variants keep a move in the low bits of its sum, so that one maximum finds both.
    static constexpr int moveMask = 31;
    static constexpr int sumScale = moveMask + 1;
    static constexpr int impossible = -(1 << 30);

    WARPSCOPE_HD int packedMove(int move) const { return moveMask - move - sumScale * penaltyOf(move); }
    WARPSCOPE_HD static int moveIn(int packed) { return moveMask - (packed & moveMask); }

    /// Fills `path` from its last state.
    void traceBack(int state) const {
        for (int column = columns - 1; column > 0; --column) {
            path[column] = state;
            state += distanceOf(moves[column * states + state]);
        }
        path[0] = state;
    }
};

} // namespace warpscope::fingerprint
