#include "compute/core/error.h"
#include "compute/fingerprint/skin/host_team.h"

#include <climits>

namespace warpscope::fingerprint {
namespace {

struct PlainTeam : HostTeam {
    static void viterbi(const Trellis& trellis) {
        std::vector<int> sums(trellis.scores, trellis.scores + trellis.states);
        std::vector<int> next(trellis.states);
        for (int column = 1; column < trellis.columns; ++column) {
            for (int state = 0; state < trellis.states; ++state) {
                const int cell = column * trellis.states + state;
                int best = INT_MIN;
                for (int move = 0; move < Trellis::moveCount; ++move) {
                    const int from = state + Trellis::distanceOf(move);
                    if (from >= 0 && from < trellis.states && sums[from] - trellis.penaltyOf(move) > best) {
                        best = sums[from] - trellis.penaltyOf(move);
                        trellis.moves[cell] = move;
                    }
                }
                next[state] = best + trellis.scores[cell];
            }
            sums.swap(next);
        }
        trellis.traceBack(firstLargest(trellis.states, [&](int state) { return sums[state]; }));
    }
};

struct PlainRunner {
    SearchFrame frame;
    std::stop_token stop;

    void findQuantiles() const {
        std::vector<float> samples = quantileSamplesOf(frame);
        std::ranges::sort(samples);
        for (int octave = 0; octave <= octaves; ++octave)
            frame.state->quantiles[octave] = samples[rankOfOctave(octave)];
    }

    template <typename Stage>
    void each(int items) const {
        std::vector<int> scratch(frame.scratchCount());
        for (int item = 0; item < items; ++item) {
            throwIfCancelled(stop);
            Stage::template run<PlainTeam>(frame, item, scratch.data());
        }
    }

    template <typename Stage>
    void once() const {
        Stage::template run<PlainTeam>(frame);
    }
};

} // namespace

Program plainLayers(const LayerJob& job) {
    return {[job, memory = SearchMemory(job, {})](const Step& step) {
        searchLayers(PlainRunner{memory.frameFor(step), step.stop}, job);
    }};
}

} // namespace warpscope::fingerprint
