#include "compute/core/error.h"
#include "compute/core/parallel.h"
#include "compute/fingerprint/skin/host_team.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/fingerprint/skin/layers_tuned.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace warpscope::fingerprint::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Each lane is one state. The last vector's overhang lands in the next column's moves or the arrays' slack.
void viterbiByVectors(const Trellis trellis) {
    constexpr hn::ScalableTag<std::int32_t> tag;
    constexpr int margin = Trellis::longestMove;
    const int lanes = static_cast<int>(hn::Lanes(tag));
    const int length = trellis.states + 2 * margin + lanes;
    std::vector<int> buffers(2 * length, Trellis::impossible);
    int* sums = buffers.data() + margin;
    int* next = sums + length;
    for (int state = 0; state < trellis.states; ++state)
        sums[state] = trellis.scores[state] * Trellis::sumScale;
    const auto mask = hn::Set(tag, Trellis::moveMask);
    for (int column = 1; column < trellis.columns; ++column) {
        for (int state = 0; state < trellis.states; state += lanes) {
            auto best = hn::Set(tag, Trellis::impossible);
#pragma GCC unroll 17
            for (int move = 0; move < Trellis::moveCount; ++move)
                best = hn::Max(best, hn::Add(hn::LoadU(tag, sums + state + Trellis::distanceOf(move)),
                                             hn::Set(tag, trellis.packedMove(move))));
            const int cell = column * trellis.states + state;
            const hn::Rebind<std::uint8_t, decltype(tag)> bytes;
            hn::StoreU(hn::DemoteTo(bytes, hn::AndNot(best, mask)), bytes, trellis.moves + cell);
            const auto score = hn::PromoteTo(
                tag, hn::LoadU(hn::Rebind<std::int16_t, decltype(tag)>(), trellis.scores + cell));
            hn::StoreU(hn::Add(hn::AndNot(mask, best), hn::Mul(score, hn::Set(tag, Trellis::sumScale))), tag,
                       next + state);
        }
        std::fill_n(next + trellis.states, margin + lanes, Trellis::impossible);
        std::swap(sums, next);
    }
    trellis.traceBack(static_cast<int>(std::max_element(sums, sums + trellis.states) - sums));
}

struct VectorTeam : HostTeam {
    static void viterbi(const Trellis& trellis) { viterbiByVectors(trellis); }
};

// Inlining a stage here lets the compiler vectorise its loops for this instruction set.
template <typename Stage>
HWY_FLATTEN void runItems(const SearchFrame frame, int first, int last) {
    std::vector<int> scratch(frame.scratchCount());
    for (int item = first; item < last; ++item)
        Stage::template run<VectorTeam>(frame, item, scratch.data());
}

struct TunedRunner {
    SearchFrame frame;
    std::stop_token stop;

    // Each selection looks only at what lies above the last one.
    void findQuantiles() const {
        std::vector<float> samples = quantileSamplesOf(frame);
        auto first = samples.begin();
        for (int octave = 0; octave <= octaves; ++octave) {
            const auto wanted = samples.begin() + rankOfOctave(octave);
            std::nth_element(std::exchange(first, wanted), wanted, samples.end());
            frame.state->quantiles[octave] = *wanted;
        }
    }

    template <typename Stage>
    void each(int items) const {
        parallelFor(items, grainFor(frame.depths), [&](std::int64_t first, std::int64_t last) {
            throwIfCancelled(stop);
            runItems<Stage>(frame, static_cast<int>(first), static_cast<int>(last));
        });
    }

    template <typename Stage>
    void once() const {
        Stage::template run<VectorTeam>(frame);
    }
};

void searchByVectors(const SearchFrame& frame, const std::stop_token& stop) {
    searchLayers(TunedRunner{frame, stop}, frame);
}

} // namespace warpscope::fingerprint::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace warpscope::fingerprint {

HWY_EXPORT(searchByVectors);

Program tunedLayers(const LayerJob& job) {
    return {[memory = SearchMemory(job, {})](const Step& step) {
        HWY_DYNAMIC_DISPATCH(searchByVectors)(memory.frameFor(step), step.stop);
    }};
}

} // namespace warpscope::fingerprint
#endif
