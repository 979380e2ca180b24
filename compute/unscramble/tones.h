#pragma once

#include "compute/core/array.h"
#include "compute/core/host_device.h"

namespace warpscope::unscramble {

/// Luma and two chroma values (red − green, blue − green), on an 8-bit scale. JPEG and cameras treat luma
/// differently from chroma.
struct Tone {
    int parts[3];

    WARPSCOPE_HD static Tone ofColour(int red, int green, int blue) {
        return {{(red + 2 * green + blue + 2) / 4, red - green, blue - green}};
    }
};

/// Reads an image's pixels as tones.
struct ToneReader {
    int width = 0;
    int height = 0;
    int channels = 1;
    bool isWide = false;
    /// Maps 16-bit samples to 8 bits: the lowest value, and a factor in 16.16 fixed point.
    int low = 0;
    int scale = 1 << 16;

    WARPSCOPE_HD int partCount() const { return channels < 3 ? 1 : 3; }

    WARPSCOPE_HD int level(int sample) const { return (sample - low) * scale >> 16; }

    WARPSCOPE_HD Tone at(const std::byte* image, int x, int y) const {
        const std::int64_t first = (std::int64_t{y} * width + x) * channels;
        const auto sample = [&](int channel) {
            return isWide ? level(reinterpret_cast<const std::uint16_t*>(image)[first + channel])
                          : reinterpret_cast<const std::uint8_t*>(image)[first + channel];
        };
        return channels < 3 ? Tone{{sample(0), 0, 0}} : Tone::ofColour(sample(0), sample(1), sample(2));
    }
};

/// A 16-bit image's `range` is spread over the 8 bits.
ToneReader toneReaderFor(const Array& image, ValueRange range);
/// With the range of the image's own colours. Alpha does not count.
ToneReader spreadToneReaderFor(const Array& image);

WARPSCOPE_HD int magnitude(int value) {
    return value < 0 ? -value : value;
}

WARPSCOPE_HD int lesser(int first, int second) {
    return second < first ? second : first;
}

/// x modulo `width`; never negative.
WARPSCOPE_HD int wrapped(int x, int width) {
    const int rest = x % width;
    return rest < 0 ? rest + width : rest;
}

} // namespace warpscope::unscramble
