#pragma once

#include "compute/unscramble/tones.h"
#include "compute/unscramble/unscramble.h"

namespace warpscope::unscramble {

/// Looks for a marker that lossy compression has blurred: the few pixels in a row that are most like it,
/// after one that is not.
struct NearJob {
    static constexpr int run = 4;
    /// Distances count in quarters of a level.
    static constexpr int quarters = 4;

    ToneReader reader;
    Tone marker{};
    int tolerance = 0;

    // Brightness counts most, because JPEG keeps colour at half the resolution.
    WARPSCOPE_HD int distanceAt(const std::byte* image, int x, int y) const {
        const Tone tone = reader.at(image, x, y);
        return quarters * magnitude(tone.parts[0] - marker.parts[0]) +
               (magnitude(tone.parts[1] - marker.parts[1]) + magnitude(tone.parts[2] - marker.parts[2])) / 2;
    }

    /// The best start has the lowest key. `distance(i)` is the distance of pixel x + i from the marker.
    template <typename Distance>
    WARPSCOPE_HD std::uint64_t keyOf(int x, const Distance& distance) const {
        constexpr int plainlyOther = 64 * quarters;
        int sum = 0;
        for (int i = 0; i < run; ++i)
            sum += distance(i);
        const int cost = sum + plainlyOther - lesser(distance(-1), plainlyOther);
        return sum > run * quarters * tolerance ? noKey : std::uint64_t{1} * cost << 32 | x;
    }

    WARPSCOPE_HD std::uint64_t keyAt(const std::byte* image, int x, int y) const {
        return keyOf(x, [&](int i) { return distanceAt(image, wrapped(x + i, reader.width), y); });
    }

    /// Its low 32 bits equal noMarker.
    static constexpr std::uint64_t noKey = ~std::uint64_t{0};
};

Program plainNearMarker(const NearJob& job);
Program tunedNearMarker(const NearJob& job);
Program cudaNearMarker(const NearJob& job, const Stream& stream);
std::vector<Variant> nearMarkerVariants(const NearJob& job);

} // namespace warpscope::unscramble
