#pragma once

#include "compute/fingerprint/skin/layer_search.h"

#include <array>
#include <numeric>

namespace warpscope::fingerprint {

/// A Team of one CPU thread. The plain and the tuned code each add their viterbi().
struct HostTeam {
    template <typename Work>
    static void forEach(int count, const Work& work) {
        for (int i = 0; i < count; ++i)
            work(i);
    }

    template <typename Combine>
    static void scan(int* values, int count, const Combine& combine) {
        std::partial_sum(values, values + count, values, combine);
    }

    template <typename ValueAt>
    static float floatSum(int count, const ValueAt& valueAt) {
        constexpr int lanes = 32;
        std::array<float, lanes> sums{};
        for (int first = 0; first < count; first += lanes) {
            for (int lane = 0, end = std::min(lanes, count - first); lane < end; ++lane)
                sums[lane] += valueAt(first + lane);
        }
        for (int half = lanes / 2; half > 0; half /= 2) {
            for (int lane = 0; lane < half; ++lane)
                sums[lane] += sums[lane + half];
        }
        return sums[0];
    }

    template <typename ValueAt>
    static int sum(int count, const ValueAt& valueAt) {
        int total = 0;
        forEach(count, [&](int i) { total += valueAt(i); });
        return total;
    }

    template <typename ValueAt>
    static int firstLargest(int count, const ValueAt& valueAt) {
        int best = 0;
        for (int i = 1, largest = valueAt(0); i < count; ++i) {
            if (const int value = valueAt(i); value > largest) {
                largest = value;
                best = i;
            }
        }
        return best;
    }
};

inline std::vector<float> quantileSamplesOf(const SearchFrame& frame) {
    std::vector<float> samples(quantileSamples);
    HostTeam::forEach(quantileSamples, [&](int i) { samples[i] = frame.sample(i); });
    return samples;
}

} // namespace warpscope::fingerprint
