#pragma once

#include "compute/core/escape_shading.h"

#include <cmath>

namespace warpscope {

/// The one place where a value becomes a colour, for textures and files alike.
class Shader {
public:
    explicit Shader(const Picture& picture)
        : m_grid(picture.grid), m_values(picture.values.bytes()), m_second(picture.second.bytes()),
          m_palette(reinterpret_cast<const Rgba*>(picture.palette.bytes())),
          m_paletteSize(static_cast<int>(picture.palette.count() / 4)), m_type(picture.values.type()),
          m_secondType(picture.second.type()), m_secondWeight(picture.secondWeight),
          m_shading(picture.shading), m_low(picture.range.low), m_scale(scaleFor(picture.range)),
          m_alphaScale(256 / (picture.opaque > 0 ? picture.opaque : picture.range.high)), m_escape(picture) {}

    WARPSCOPE_HD const PixelGrid& grid() const { return m_grid; }

    WARPSCOPE_HD Rgba colourAt(int x, int y) const {
        switch (m_shading) {
        case Shading::Channels:
            return colourAt<void, Shading::Channels>(x, y);
        case Shading::Indexed:
            return colourAt<void, Shading::Indexed>(x, y);
        case Shading::Ramp:
            return colourAt<void, Shading::Ramp>(x, y);
        case Shading::Escape:
            break;
        }
        return colourAt<void, Shading::Escape>(x, y);
    }

    /// For a loop that has already looked up the shading, and the values' type unless T is void.
    template <typename T, Shading shading>
    WARPSCOPE_HD Rgba colourAt(int x, int y) const {
        if constexpr (shading == Shading::Escape)
            return m_escape.colourAt(x, y);
        const std::int64_t index = y * m_grid.rowStride + x * m_grid.columnStride;
        if constexpr (shading == Shading::Channels)
            return channelsAt<T>(index);
        const double first = valueAt<T>(index);
        const double value = m_second ? first + m_secondWeight * secondAt(index) : first;
        if (!isFinite<T>(value))
            return colourOfSpecial(value);
        if constexpr (shading == Shading::Indexed)
            return value >= 0 && value < m_paletteSize ? m_palette[static_cast<int>(value)] : Rgba{};
        return m_palette[level(value, m_paletteSize)];
    }

private:
    static double scaleFor(ValueRange range) {
        return range.high > range.low ? 1 / (range.high - range.low) : 0;
    }

    template <typename T>
    WARPSCOPE_HD bool isFinite(double value) const {
        return (std::is_integral_v<T> && !m_second) ||
               value - value == 0; // NOLINT(misc-redundant-expression): NaN otherwise
    }

    // Returns copies of the colours, because device code cannot refer to a host constant.
    WARPSCOPE_HD static Rgba colourOfSpecial(double value) {
        constexpr Rgba above = plusInfinityColour;
        constexpr Rgba below = minusInfinityColour;
        constexpr Rgba neither = nanColour;
        return value > 0 ? above : value < 0 ? below : neither;
    }

    template <typename T>
    WARPSCOPE_HD double valueAt(std::int64_t index) const {
        if constexpr (std::is_void_v<T>)
            return elementAsDouble(m_values, m_type, index);
        else
            return static_cast<double>(static_cast<const T*>(m_values)[index]);
    }

    WARPSCOPE_HD double secondAt(std::int64_t index) const {
        return m_secondType == ElementType::Float32 ? static_cast<const float*>(m_second)[index]
                                                    : elementAsDouble(m_second, m_secondType, index);
    }

    // Branch-free, because branches are mispredicted on noisy data. NaN gives level 0.
    WARPSCOPE_HD int level(double value, int levels) const {
        const double position = (value - m_low) * m_scale * levels;
        const double aboveZero = position > 0 ? position : 0;
        return static_cast<int>(aboveZero < levels - 1 ? aboveZero : levels - 1);
    }

    template <typename T>
    WARPSCOPE_HD Rgba channelsAt(std::int64_t index) const {
        double special = 0;
        const auto channel = [&](int number) {
            const double value = valueAt<T>(index + number * m_grid.channelStride);
            special += isFinite<T>(value) ? 0 : value;
            return static_cast<std::uint8_t>(level(value, 256));
        };
        const int channels = m_grid.channels;
        const std::uint8_t first = channel(0);
        Rgba colour = channels < 3 ? Rgba{first, first, first} : Rgba{first, channel(1), channel(2)};
        if (channels % 2 == 0) {
            const double opacity = valueAt<T>(index + (channels - 1) * m_grid.channelStride) * m_alphaScale;
            colour.alpha = static_cast<std::uint8_t>(opacity > 0 ? (opacity < 255 ? opacity : 255) : 0);
        }
        return special == 0 ? colour : colourOfSpecial(special);
    }

    PixelGrid m_grid;
    const void* m_values;
    const void* m_second;
    const Rgba* m_palette;
    int m_paletteSize;
    ElementType m_type;
    ElementType m_secondType;
    float m_secondWeight;
    Shading m_shading;
    double m_low;
    double m_scale;
    double m_alphaScale;
    EscapeShader m_escape;
};

/// Copies the elements that `grid` selects from a device array to a host array of that layout.
Array gatheredFromDevice(const Array& values, const PixelGrid& grid, const Layout& layout);

/// Queues the colouring of a device picture into device memory.
void colourOnDevice(const Picture& picture, const Array& pixels, const Stream& stream);

} // namespace warpscope
