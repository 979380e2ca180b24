#pragma once

#include "compute/unscramble/tones.h"

#include <cstring>
#include <numbers>

// The costs for the Viterbi search: where a row shows a seam, and how well it matches the row above. They are
// negative log-likelihoods in integers, so that every processor finds the same path.
namespace warpscope::unscramble {

inline constexpr int costPerNat = 32;

/// Piecewise-linear log2 (Mitchell's approximation), in units of 1/256. `value` is at least 1.
WARPSCOPE_HD int roughLog(float value) {
    std::int32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return (bits >> 15) - 127 * 256;
}

inline constexpr float natsPerRoughLog = std::numbers::ln2_v<float> / 256;

/// How much sharper the step from tones[-1] to tones[0] is than the steps around it, as a roughLog() of the
/// ratio. The seam, where the picture's right edge meets its left edge, is a step without blur.
WARPSCOPE_HD int abruptness(const std::int16_t* tones) {
    const auto step = [&](int x) { return tones[x] - tones[x - 1]; };
    const int surprise = magnitude(2 * step(0) - step(-1) - step(1));
    const int usual =
        2 * (magnitude(step(-1)) + magnitude(step(1))) + magnitude(step(-2)) + magnitude(step(2));
    return roughLog(static_cast<float>(6 + 3 * surprise)) - roughLog(static_cast<float>(6 + usual));
}

/// `sum` is the abruptness of all parts. They are correlated, so three count as √3.
WARPSCOPE_HD std::int16_t seamEvidence(int sum, int partCount) {
    return static_cast<std::int16_t>(sum * (partCount == 1 ? 89 : 51) >> 10);
}

/// The difference of two pixels in brightness and slope. It is a logarithm, so that a few edges cannot
/// outweigh the fine texture.
WARPSCOPE_HD int mismatch(const std::int16_t* above, const std::int16_t* below) {
    const int apart = below[0] - above[0];
    return roughLog(
        static_cast<float>((1 + magnitude(apart)) * (1 + magnitude(below[1] - above[1] - apart))));
}

/// The candidate matches of a row with the row above.
struct RowLink {
    /// The best shift, three pixels to each side of it, and the best shift elsewhere.
    static constexpr int matches = 8;
    static constexpr int reach = 3;

    /// From the earlier row's start to this one's.
    int offsets[matches];
    std::int16_t costs[matches];
    /// The slant of the picture's texture that each match implies, in units of cost.
    std::int16_t slants[matches];
    /// The cost of a start that follows none of the matches.
    std::int16_t jumpCost;
    /// How distinct the best match is, in 16ths. An indistinct one gives no information on the slant.
    std::int16_t sharpness;

    /// The transition cost. Slanted texture moves the best match by a pixel or two, but changes slowly.
    WARPSCOPE_HD std::int16_t transitionCost(int match, const RowLink& before, int matchBefore) const {
        return static_cast<std::int16_t>(
            lesser(magnitude(slants[match] - before.slants[matchBefore]), 3 * costPerNat) *
            lesser(sharpness, before.sharpness) / 16);
    }
};

/// A shift in the low 18 bits and its rough cost above them, so that the lowest key is the best shift.
using ShiftKey = std::uint32_t;
inline constexpr int shiftBits = 18;
inline constexpr int widestEstimate = 1 << shiftBits;

/// `costAt(shift)` sums mismatch() over the row. `keyFrom(least)` is the lowest ShiftKey from `least` on.
/// `natsPerCost` scales such a sum down, because its terms are strongly correlated.
template <typename CostAt, typename KeyFrom>
WARPSCOPE_HD RowLink linkRows(int width, float natsPerCost, const CostAt& costAt, const KeyFrom& keyFrom) {
    constexpr int shortlisted = 12;
    // Chosen by trial, on the pictures that docs/unscramble.md names.
    constexpr float nearWeight = 0.22F;
    constexpr float natsPerSlant = 2.5F;
    constexpr float farWeight = 3;
    constexpr float leastJumpNats = 12;
    constexpr int reach = RowLink::reach;
    int shifts[shortlisted] = {};
    int sums[shortlisted] = {};
    const int count = lesser(shortlisted, width);
    int best = 0;
    ShiftKey next = 0;
    for (int i = 0; i < count; ++i) {
        next = keyFrom(next) + 1;
        shifts[i] = static_cast<int>((next - 1) % widestEstimate);
        sums[i] = costAt(shifts[i]);
        best = sums[i] < sums[best] ? i : best;
    }

    RowLink link{};
    int near[2 * reach + 1] = {};
    int least = sums[best];
    for (int match = 0; match <= 2 * reach; ++match) {
        link.offsets[match] = wrapped(shifts[best] + match - reach, width);
        near[match] = costAt(link.offsets[match]);
        least = lesser(least, near[match]);
    }
    const auto excess = [&](int sum) {
        return static_cast<float>(sum > least ? sum - least : 0) * natsPerCost;
    };
    const auto cost = [](float nats, float most) {
        return static_cast<std::int16_t>((nats < most ? nats : most) * costPerNat);
    };
    const float left = excess(near[reach - 1]);
    const float right = excess(near[reach + 1]);
    const float rise = (excess(near[0]) + excess(near[2 * reach])) * 4;
    link.sharpness = static_cast<std::int16_t>(rise < 16 ? rise : 16);
    const float fraction = (left - right) / (2 * (left > right ? left : right) + 1e-6F);
    for (int match = 0; match <= 2 * reach; ++match) {
        link.costs[match] = cost(
            nearWeight * natsPerRoughLog * static_cast<float>(roughLog(1 + excess(near[match]) / 0.3F)), 99);
        link.slants[match] = cost(natsPerSlant * (fraction - static_cast<float>(match - reach)), 99);
    }

    // Texture cannot explain a shift far from the best, so its mismatch counts without a logarithm.
    int anywhere = costAt(wrapped(shifts[best] + width / 2, width));
    int far = wrapped(shifts[best] + width / 2, width);
    int farSum = anywhere;
    for (int i = 0; i < count; ++i) {
        if (wrapped(shifts[i] - shifts[best] + reach, width) > 2 * reach && sums[i] < farSum) {
            far = shifts[i];
            farSum = sums[i];
        }
    }
    anywhere = lesser(anywhere, costAt(wrapped(shifts[best] + width / 5, width)));
    link.offsets[RowLink::matches - 1] = far;
    link.costs[RowLink::matches - 1] = cost(2 + farWeight * excess(farSum), 180);
    link.slants[RowLink::matches - 1] = link.slants[reach];
    link.jumpCost = cost(leastJumpNats + farWeight * excess(anywhere), 360);
    return link;
}

} // namespace warpscope::unscramble
