#pragma once

#include "compute/core/picture.h"

#include <cmath>

namespace warpscope {

/// Colours escape counts. Counts are subtracted as integers before they become floats, so that colours stay
/// smooth at counts in the millions.
class EscapeShader {
public:
    explicit EscapeShader(const Picture& picture)
        : m_look(picture.look), m_counts(reinterpret_cast<const std::int64_t*>(picture.values.bytes())),
          m_fractions(reinterpret_cast<const float*>(picture.second.bytes())),
          m_palette(reinterpret_cast<const Rgba*>(picture.palette.bytes())),
          m_paletteSize(static_cast<int>(picture.palette.count() / 4)),
          m_columnStep(static_cast<int>(picture.grid.columnStride)),
          m_rowStep(static_cast<int>(picture.grid.rowStride / std::max(1, m_look.columns))),
          m_perTypical(1 / m_look.spread.typical), m_isLit(m_look.lightRight != 0 || m_look.lightDown != 0) {}

    WARPSCOPE_HD Rgba colourAt(int x, int y) const {
        if (m_look.samples == 1)
            return rounded(sampleAt(x * m_columnStep, y * m_rowStep));
        // Averages in linear light, with squaring as an approximate gamma curve.
        Colour sum;
        for (int down = 0; down < m_look.samples; ++down) {
            for (int right = 0; right < m_look.samples; ++right) {
                const Colour one = sampleAt(x * m_columnStep + right, y * m_rowStep + down);
                sum = {sum.red + one.red * one.red, sum.green + one.green * one.green,
                       sum.blue + one.blue * one.blue};
            }
        }
        const float share = 1 / static_cast<float>(m_look.samples * m_look.samples);
        return rounded({sqrtf(sum.red * share), sqrtf(sum.green * share), sqrtf(sum.blue * share)});
    }

private:
    struct Colour {
        float red = 0;
        float green = 0;
        float blue = 0;
    };

    /// The gradient of the smooth count, per sample.
    struct Slope {
        float right = 0;
        float down = 0;
    };

    WARPSCOPE_HD static Rgba rounded(Colour colour) {
        const auto level = [](float value) {
            return static_cast<std::uint8_t>(static_cast<int>(2 * value + 1) / 2);
        };
        return {level(colour.red), level(colour.green), level(colour.blue)};
    }

    // Avoids floor(), which is a library call on baseline x86.
    template <typename T>
    WARPSCOPE_HD static float fractionOf(T value) {
        const auto rest = static_cast<float>(value - static_cast<T>(static_cast<std::int64_t>(value)));
        return rest < 0 ? rest + 1 : rest;
    }

    WARPSCOPE_HD Colour sampleAt(int x, int y) const {
        using Law = EscapeLook::Law;
        const std::int64_t index = std::int64_t{y} * m_look.columns + x;
        const std::int64_t count = m_counts[index];
        if (count < 0)
            return {};
        const float excess =
            (static_cast<float>(count - m_look.spread.base) + (m_fractions[index] - m_look.spread.fraction)) *
            m_perTypical;
        const Slope slope = m_isLit || m_look.law == Law::Distance ? slopeAt(index, x, y) : Slope();
        const auto density = static_cast<float>(m_look.density);
        float turns = 0;
        float brightness = 1;
        if (m_look.law == Law::Fixed) {
            turns = fractionOf((static_cast<double>(count) + m_fractions[index]) * m_look.density / 1024);
        } else if (m_look.law == Law::Distance) {
            // Distance estimation: about a thousandth of the view's height, divided by the distance.
            const float nearness = sqrtf(slope.right * slope.right + slope.down * slope.down) * 0.0007F *
                                   static_cast<float>(m_look.viewRows);
            turns = 0.07F * density * log2f(1 + 400 * nearness);
            brightness = 1 / (1 + nearness * nearness);
        } else {
            const float level = copysignf(log2f(1 + fabsf(excess)), excess);
            turns = density * (m_look.law == Law::Smooth ? 0.3F * level : rankOf(level));
        }
        turns += m_look.phase;
        const int entry = static_cast<int>(fractionOf(turns) * static_cast<float>(m_paletteSize));
        return lit(m_palette[entry < m_paletteSize ? entry : 0], brightness, slope, excess);
    }

    // Central differences, or one-sided ones where a neighbour has not escaped.
    WARPSCOPE_HD Slope slopeAt(std::int64_t index, int x, int y) const {
        const auto along = [&](int stride, bool hasBefore, bool hasAfter) {
            const std::int64_t before = hasBefore && m_counts[index - stride] >= 0 ? index - stride : index;
            const std::int64_t after = hasAfter && m_counts[index + stride] >= 0 ? index + stride : index;
            const float rise = static_cast<float>(m_counts[after] - m_counts[before]) +
                               (m_fractions[after] - m_fractions[before]);
            return before != index && after != index ? rise / 2 : rise;
        };
        return {along(1, x > 0, x + 1 < m_look.columns), along(m_look.columns, y > 0, y + 1 < m_look.rows)};
    }

    // Histogram equalisation, from 0 to 1. It continues with a small slope beyond both ends, to keep detail.
    WARPSCOPE_HD float rankOf(float level) const {
        const float* quantiles = m_look.spread.quantiles;
        if (level <= quantiles[0])
            return 0.1F * (level - quantiles[0]);
        for (int step = 0; step < CountSpread::steps; ++step) {
            if (level < quantiles[step + 1])
                return (static_cast<float>(step) +
                        (level - quantiles[step]) / (quantiles[step + 1] - quantiles[step])) /
                       CountSpread::steps;
        }
        return 1 + 0.1F * (level - quantiles[CountSpread::steps]);
    }

    // Relief shading. Height is the logarithm of the excess, so it looks alike at any zoom and resolution.
    WARPSCOPE_HD Colour lit(Rgba colour, float brightness, Slope slope, float excess) const {
        float gloss = 0;
        if (m_isLit) {
            const float steepen =
                0.12F * static_cast<float>(m_look.viewRows) * m_perTypical / (1 + fabsf(excess));
            const float right = slope.right * steepen;
            const float down = slope.down * steepen;
            const float facing = -(right * m_look.lightRight + down * m_look.lightDown) /
                                 sqrtf(1 + right * right + down * down);
            gloss = facing > 0 ? 0.55F * facing * brightness : 0;
            brightness *= facing > 0 ? 1 - 0.55F * facing : 1 + facing;
        }
        const auto channel = [&](std::uint8_t level) {
            return static_cast<float>(level) * brightness + 255 * gloss;
        };
        return {channel(colour.red), channel(colour.green), channel(colour.blue)};
    }

    EscapeLook m_look;
    const std::int64_t* m_counts;
    const float* m_fractions;
    const Rgba* m_palette;
    int m_paletteSize;
    int m_columnStep;
    int m_rowStep;
    float m_perTypical;
    bool m_isLit;
};

} // namespace warpscope
