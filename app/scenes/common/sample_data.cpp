#include "app/scenes/common/sample_data.h"

#include "compute/core/parallel.h"

#include <QVector3D>

#include <cmath>

namespace warpscope {
namespace {

constexpr int letterPitch = 6;
constexpr std::string_view letters = "ACELOPRSW";
// clang-format off
constexpr std::string_view shapes[letterHeight] = {
    " ###   #### ##### #      ###  ####  ####   #### #   # ",
    "#   # #     #     #     #   # #   # #   # #     #   # ",
    "#   # #     #     #     #   # #   # #   # #     #   # ",
    "##### #     ####  #     #   # ####  ####   ###  # # # ",
    "#   # #     #     #     #   # #     # #       # # # # ",
    "#   # #     #     #     #   # #     #  #      # ## ## ",
    "#   #  #### ##### #####  ###  #     #   # ####  #   # ",
};
// clang-format on

struct Scheme {
    QVector3D zenith;
    QVector3D horizon;
    QVector3D disc;
    QVector3D nearRidge;
    float discRadius;
    float starShare;
};

constexpr Scheme dusk{{28, 24, 88}, {255, 128, 92}, {255, 236, 170}, {20, 12, 44}, 0.17F, 0.0004F};
constexpr Scheme night{{3, 6, 24}, {38, 104, 150}, {232, 242, 255}, {3, 8, 18}, 0.07F, 0.004F};
constexpr int ridgeCount = 5;

float unitNoise(std::uint64_t counter) {
    return static_cast<float>(splitMix64(counter) >> 40) / (1 << 24);
}

QVector3D mix(QVector3D from, QVector3D to, float share) {
    return from + (to - from) * std::clamp(share, 0.0F, 1.0F);
}

// Six octaves of linearly interpolated value noise give jagged peaks.
float ridgeTop(int ridge, float across) {
    float top = 0.56F + 0.085F * ridge;
    for (int octave = 0; octave < 6; ++octave) {
        const float position = across * (5 << octave);
        const int cell = static_cast<int>(position);
        const std::uint64_t key = 7919 * ridge + 1000 * octave + cell;
        top +=
            (std::lerp(unitNoise(key), unitNoise(key + 1), position - cell) - 0.5F) * 0.15F / (1 << octave);
    }
    return top;
}

QVector3D skyAt(const Scheme& scheme, int x, int y, int width, int height) {
    const float down = 1.0F * y / height;
    QVector3D colour = mix(scheme.zenith, scheme.horizon, down * down * 2.6F);
    const std::uint64_t pixel = std::uint64_t{1} * y * width + x;
    if (unitNoise(2 * pixel) < scheme.starShare * (1.2F - 2 * down))
        colour = mix(colour, {255, 250, 235}, 0.25F + unitNoise(2 * pixel + 1));

    const float fromDisc = std::hypot(x - 0.62F * width, y - 0.47F * height) / height - scheme.discRadius;
    colour = mix(colour, scheme.disc, 0.45F * std::exp(-11 * std::max(fromDisc, 0.0F)));
    colour = mix(colour, scheme.disc, 0.5F - fromDisc * height);

    constexpr std::string_view title = "WARPSCOPE";
    const int scale = std::max(1, width / 76);
    const int fromLeft = x - (width - scale * letteringWidth(title)) / 2;
    const int fromTop = y - height / 10;
    return fromLeft >= 0 && fromTop >= 0 && isInk(title, fromLeft / scale, fromTop / scale) ? scheme.disc
                                                                                            : colour;
}

} // namespace

std::uint64_t splitMix64(std::uint64_t counter) {
    std::uint64_t bits = (counter + 1) * 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL;
    return bits ^ bits >> 31;
}

Image paintLandscape(int width, int height, Hour hour) {
    const Scheme& scheme = hour == Hour::Dusk ? dusk : night;
    const Array samples(ElementType::UInt8, {height, width, 3});
    auto* pixels = samples.data<std::uint8_t>();
    parallelFor(width, 64, [&](std::int64_t first, std::int64_t last) {
        for (int x = static_cast<int>(first); x < last; ++x) {
            float tops[ridgeCount];
            for (int ridge = 0; ridge < ridgeCount; ++ridge)
                tops[ridge] = ridgeTop(ridge, 1.0F * x / width) * height;
            for (int y = 0; y < height; ++y) {
                QVector3D colour = skyAt(scheme, x, y, width, height);
                for (int ridge = 0; ridge < ridgeCount; ++ridge) {
                    const float below = y - tops[ridge];
                    const QVector3D haze = mix(scheme.horizon, scheme.zenith, 0.3F + 0.1F * ridge);
                    const float nearness = 0.2F + 0.2F * ridge - 1.2F * below / height;
                    colour = mix(colour, mix(haze, scheme.nearRidge, nearness), below);
                }
                for (int channel = 0; channel < 3; ++channel)
                    pixels[(std::int64_t{y} * width + x) * 3 + channel] =
                        static_cast<std::uint8_t>(colour[channel]);
            }
        }
    });
    return {samples};
}

Array randomArray(const Layout& layout, std::uint64_t seed, int bits) {
    Array array(layout);
    const std::uint64_t start = splitMix64(seed);
    visitElementType(layout.type, [&]<typename T>(T) {
        T* values = array.data<T>();
        parallelFor(array.count(), grainFor(1), [=](std::int64_t first, std::int64_t last) {
            for (std::int64_t i = first; i < last; ++i) {
                if constexpr (std::is_floating_point_v<T>)
                    values[i] = 2 * unitNoise(start + i) - 1;
                else
                    values[i] = static_cast<T>(splitMix64(start + i) >> (64 - bits));
            }
        });
    });
    return array;
}

int letteringWidth(std::string_view text) {
    return static_cast<int>(text.size()) * letterPitch - 1;
}

bool isInk(std::string_view text, int x, int y) {
    if (x < 0 || x >= letteringWidth(text) || y < 0 || y >= letterHeight)
        return false;
    const std::size_t letter = letters.find(text[x / letterPitch]);
    return letter != letters.npos && shapes[y][letter * letterPitch + x % letterPitch] == '#';
}

} // namespace warpscope
