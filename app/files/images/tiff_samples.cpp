#include "app/files/images/tiff_samples.h"

#include <cmath>
#include <cstring>
#include <numeric>

namespace warpscope {

void unpackBits(const std::byte* packed, int bits, std::int64_t count, ElementType type, std::byte* into) {
    visitElementType(type, [&]<typename T>(T) {
        std::uint64_t buffer = 0;
        int buffered = 0;
        for (T& sample : std::span(reinterpret_cast<T*>(into), count)) {
            for (; buffered < bits; buffered += 8)
                buffer = buffer << 8 | std::to_integer<std::uint64_t>(*packed++);
            buffered -= bits;
            const std::uint64_t highAligned = buffer >> buffered << (64 - bits);
            sample = std::is_signed_v<T>
                         ? static_cast<T>(static_cast<std::int64_t>(highAligned) >> (64 - bits))
                         : static_cast<T>(highAligned >> (64 - bits));
        }
    });
}

Array upright(const Array& samples, int orientation) {
    if (orientation < 2 || orientation > 8)
        return samples;
    const Array source = orientation >= 5 ? permuted(samples, {1, 0, 2}) : samples;
    const bool mirrorsX = orientation % 4 >= 2;
    const bool mirrorsY = orientation % 4 == 3 || orientation % 4 == 0;
    const std::int64_t height = source.extent(0);
    const std::int64_t width = source.extent(1);
    const std::int64_t pixelBytes = source.extent(2) * byteSize(source.type());
    Array result(source.layout());
    std::byte* target = result.bytes();
    for (std::int64_t y = 0; y < height; ++y) {
        const std::byte* row = source.slice(mirrorsY ? height - 1 - y : y, 1).bytes();
        for (std::int64_t x = 0; x < width; ++x, target += pixelBytes)
            std::memcpy(target, row + (mirrorsX ? width - 1 - x : x) * pixelBytes, pixelBytes);
    }
    return result;
}

Array firstChannels(const Array& samples, int count) {
    return permuted(permuted(samples, {2, 0, 1}).slice(0, count), {1, 2, 0});
}

void invertGrey(const Array& samples, std::uint64_t white) {
    visitElementType(samples.type(), [&]<typename T>(T) {
        T* values = samples.data<T>();
        for (std::int64_t i = 0, step = samples.extent(2); i < samples.count(); i += step)
            values[i] = static_cast<T>(white - static_cast<std::uint64_t>(values[i]));
    });
}

Array rgbOfCmyk(const Array& samples, double white) {
    const std::int64_t channels = samples.extent(2);
    Array result(samples.type(), {samples.extent(0), samples.extent(1), channels > 4 ? 4 : 3});
    visitElementType(samples.type(), [&]<typename T>(T) {
        T* target = result.data<T>();
        const T* const end = samples.data<T>() + samples.count();
        for (const T* inks = samples.data<T>(); inks < end; inks += channels) {
            for (int ink = 0; ink < 3; ++ink)
                *target++ = static_cast<T>(std::round((white - inks[ink]) * (white - inks[3]) / white));
            if (channels > 4)
                *target++ = inks[4];
        }
    });
    return result;
}

void convertLabToRgb(const Array& samples, bool isOffset) {
    // From XYZ as fractions of D50's white, with Bradford adaptation.
    constexpr double toLinear[3][3] = {
        {3.02173, -1.61687, -0.40486}, {-0.94375, 1.91614, 0.02761}, {0.06937, -0.22899, 1.15962}};
    const auto expanded = [](double root) {
        return root > 6.0 / 29 ? root * root * root : (root - 4.0 / 29) * 108 / 841;
    };
    const double levels = samples.type() == ElementType::UInt8 ? 256 : 65536;
    const auto chroma = [&](double stored) {
        return (std::fmod(stored + (isOffset ? 0 : levels / 2), levels) / levels - 0.5) * 256;
    };
    visitElementType(samples.type(), [&]<typename T>(T) {
        const T* const end = samples.data<T>() + samples.count();
        for (T* pixel = samples.data<T>(); pixel < end; pixel += samples.extent(2)) {
            const double y = (100 * pixel[0] / (levels - 1) + 16) / 116;
            const double xyz[] = {expanded(y + chroma(pixel[1]) / 500), expanded(y),
                                  expanded(y - chroma(pixel[2]) / 200)};
            for (int channel = 0; channel < 3; ++channel) {
                const double light =
                    std::clamp(std::inner_product(xyz, xyz + 3, toLinear[channel], 0.0), 0.0, 1.0);
                const double level =
                    light < 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
                pixel[channel] = static_cast<T>(std::round(level * (levels - 1)));
            }
        }
    });
}

Image paletteImage(const Array& samples, int bits, const std::array<const std::uint16_t*, 3>& colourMap) {
    const int entries = 1 << bits;
    // Some programs write levels up to 255, against the standard.
    const bool isNarrow = std::ranges::all_of(colourMap, [&](const std::uint16_t* levels) {
        return *std::max_element(levels, levels + entries) < 256;
    });
    const auto level = [&](int channel, std::int64_t index) {
        return colourMap[channel][index] * (isNarrow ? 257 : 1);
    };
    const std::int64_t channels = samples.extent(2);
    if (bits <= 8 && channels == 1) {
        Image image{samples};
        for (int index = 0; index < entries; ++index)
            image.palette.push_back({static_cast<std::uint8_t>(level(0, index) >> 8),
                                     static_cast<std::uint8_t>(level(1, index) >> 8),
                                     static_cast<std::uint8_t>(level(2, index) >> 8)});
        return image;
    }
    const int white = bits <= 8 ? 255 : 65535;
    const Array colours(samples.type(), {samples.extent(0), samples.extent(1), channels > 1 ? 4 : 3});
    visitElementType(samples.type(), [&]<typename T>(T) {
        T* target = colours.data<T>();
        const T* const end = samples.data<T>() + samples.count();
        for (const T* pixel = samples.data<T>(); pixel < end; pixel += channels) {
            for (int channel = 0; channel < 3; ++channel)
                *target++ =
                    static_cast<T>(level(channel, static_cast<std::int64_t>(*pixel)) >> (bits <= 8 ? 8 : 0));
            if (channels > 1) {
                const std::int64_t alpha = static_cast<std::int64_t>(pixel[1]) * white / (entries - 1);
                *target++ = static_cast<T>(alpha);
            }
        }
    });
    return {colours, {}, white};
}

} // namespace warpscope
