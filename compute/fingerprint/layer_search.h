#pragma once

#include "compute/core/host_device.h"
#include "compute/fingerprint/layers.h"

#include <climits>
#include <cmath>

// Layer segmentation, shared by all variants. It uses only integers, so they agree exactly.
// It applies box filters to prefix sums of a line's levels. A Team (one CPU thread or a warp) has two
// operations over depths [first, end): a function's largest() value, and firstWhere() a test passes, or −1.
namespace warpscope::fingerprint {

struct LayerJob {
    int lines = 0;
    int depths = 0;
    LayerOptions options;

    /// Padding before depth 0, so that a search can look above the shallowest skin.
    static constexpr int margin = 30;
    /// These depths hold the source's own spectrum, not the sample.
    static constexpr int blindDepths = 5;

    WARPSCOPE_HD int levelCount() const { return margin + depths; }
    /// The margin and the blind depths are filled by mirroring the depths below them.
    WARPSCOPE_HD int depthOfLevel(int index) const {
        return index < margin + blindDepths ? margin + 2 * blindDepths - 1 - index : index - margin;
    }
};

inline constexpr int levelsPerDecibel = 16;

/// A depth's level, averaged with the two neighbouring lines to reduce speckle.
WARPSCOPE_HD int levelOf(float before, float own, float after) {
    const float sum = (before + after) + 2 * own;
    const float aboveFloor = sum > -2000 ? sum : -2000;
    return static_cast<int>((aboveFloor < 2000 ? aboveFloor : 2000) * (levelsPerDecibel / 4.0F));
}

template <typename Team>
class LineSearch {
public:
    /// `sums` has levelCount() + 1 entries, the first of them 0.
    WARPSCOPE_HD LineSearch(const LayerJob& job, const int* sums)
        : m_job(job), m_sums(sums + LayerJob::margin) {}

    WARPSCOPE_HD void run(float* findings, bool writes) const {
        const int top = lesser(m_job.options.enFaceTop, m_job.depths - 1);
        const int surface = findSurface();
        const int junction = surface < 0 ? -1 : findJunction(surface);
        if (!writes)
            return;
        findings[EnFaceBand] = band(top, lesser(m_job.options.enFaceThickness, m_job.depths - top));
        findings[SurfaceDepth] = surface < 0 ? NAN : static_cast<float>(surface);
        findings[SurfaceBand] = surface < 0 ? NAN : band(surface, 2 * box);
        findings[JunctionDepth] = junction < 0 ? NAN : static_cast<float>(junction);
        findings[JunctionBand] = junction < 0 ? NAN : band(junction, 2 * box);
        const int inset = (junction - surface) / 5;
        findings[PoreBand] = junction < 0 ? NAN : band(surface + inset, junction - surface - 2 * inset);
    }

private:
    /// Wider than a reflection from glass, and narrower than any layer of skin.
    static constexpr int box = 6;
    static constexpr int boxDecibel = box * levelsPerDecibel;
    static constexpr int reach = 5 * box;

    WARPSCOPE_HD static int lesser(int a, int b) { return a < b ? a : b; }
    WARPSCOPE_HD static int greater(int a, int b) { return a > b ? a : b; }

    WARPSCOPE_HD int sum(int first, int count) const { return m_sums[first + count] - m_sums[first]; }
    WARPSCOPE_HD float band(int first, int count) const {
        return static_cast<float>(sum(first, count)) / static_cast<float>(count * levelsPerDecibel);
    }
    /// A trimmed mean that ignores thin bright lines: the three dimmest of five boxes from `z` down.
    WARPSCOPE_HD int bulk(int z) const {
        int brightest = sum(z, box);
        int second = INT_MIN;
        for (int i = 1; i < 5; ++i) {
            const int next = sum(z + i * box, box);
            second = greater(second, lesser(brightest, next));
            brightest = greater(brightest, next);
        }
        return (sum(z, reach) - brightest - second) / 3;
    }

    template <typename Score>
    WARPSCOPE_HD static int bestOf(int first, int end, const Score& score) {
        const int best = Team::largest(first, end, score);
        return Team::firstWhere(first, end, [&](int z) { return score(z) == best; });
    }

    // The skin starts at a thick layer that is clearly brighter, or slightly brighter with a strong
    // reflection. This rejects a cover glass, which is thin, and streaks from background subtraction, which
    // are dim.
    WARPSCOPE_HD int findSurface() const {
        const int end = m_job.depths - 3 * reach;
        const int tissue = Team::largest(0, end, [&](int z) { return bulk(z); });
        const int rough = Team::firstWhere(0, end, [&](int z) {
            const int rise = lesser(bulk(z), bulk(z + 3 * box)) - bulk(z - reach);
            const int brightness = greater(sum(z, box), sum(z + box, box)) - tissue;
            return greater(lesser(rise - 8 * boxDecibel, brightness + 9 * boxDecibel),
                           lesser(rise - 9 * boxDecibel / 2, brightness + 2 * boxDecibel)) >= 0;
        });
        return rough < 0 ? findThinReflector() : lowestReflection(climbToAir(rough));
    }

    // Searches upward from inside the skin. Dark samples weigh more than bright ones, so that the search ends
    // at the air gap in a valley and not at the glass above it.
    WARPSCOPE_HD int climbToAir(int rough) const {
        const int edge = (bulk(rough - reach) + 2 * bulk(rough + 2 * box)) / (3 * box);
        int top = rough + 2 * box;
        for (int z = rough + reach - 1, score = 0, best = 0; z >= greater(rough - box, 0); --z) {
            score += greater(-12 * levelsPerDecibel, lesser(sum(z, 1) - edge, 4 * levelsPerDecibel));
            if (score > best) {
                best = score;
                top = z;
            }
        }
        return top + 1;
    }

    // Where the gap in a valley is too narrow to look dark, the skin's own reflection is the lower of two.
    WARPSCOPE_HD int lowestReflection(int top) const {
        const int end = top + 3 * box;
        const int skin = bulk(top + box) / 3;
        const int least = skin + 2 * 9 * levelsPerDecibel;
        const int found = Team::largest(
            top, end, [&](int z) { return sum(z, 2) >= least && sum(z, 2) >= sum(z - 1, 2) ? z : -1; });
        return greater(found, top);
    }

    // For a sample with no bulk, such as a foil or a phantom of two sheets.
    WARPSCOPE_HD int findThinReflector() const {
        const int end = m_job.depths - reach;
        const int brightest = Team::largest(0, end, [&](int z) { return sum(z, 2); });
        const int mean = sum(0, m_job.depths) / m_job.depths;
        const int least = greater(brightest / 2 - 12 * levelsPerDecibel, mean + 13 * levelsPerDecibel);
        return Team::firstWhere(0, end, [&](int z) { return sum(z, 2) >= 2 * least; });
    }

    // The largest rise in brightness below the surface: first with wide windows, then with narrow ones.
    WARPSCOPE_HD int findJunction(int surface) const {
        const int first = surface + m_job.options.thinnest;
        const int end = lesser(surface + m_job.options.thickest + 1, m_job.depths - reach);
        if (first >= end)
            return -1;
        const auto rise = [&](int z, int width) { return sum(z, width) - sum(z - width, width); };
        const int rough = bestOf(
            first, end, [&](int z) { return 2 * rise(z, 4 * box) + 2 * rise(z, 2 * box) + sum(z, 4 * box); });
        return bestOf(greater(first, rough - 2 * box), lesser(end, rough + 2 * box),
                      [&](int z) { return rise(z, 2 * box) + rise(z, box); });
    }

    LayerJob m_job;
    const int* m_sums;
};

Program plainLayers(const LayerJob& job);
Program tunedLayers(const LayerJob& job);
Program cudaLayers(const LayerJob& job, const Stream& stream);
std::vector<Variant> layerVariants(const LayerJob& job);

} // namespace warpscope::fingerprint
