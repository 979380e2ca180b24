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
          m_escape(picture) {}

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
        if (value != value)
            return {255, 0, 255};
        if constexpr (shading == Shading::Indexed)
            return value < m_paletteSize ? m_palette[static_cast<int>(value)] : Rgba{};
        return m_palette[level(value, m_paletteSize)];
    }

private:
    static double scaleFor(ValueRange range) {
        return range.high > range.low ? 1 / (range.high - range.low) : 0;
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

    // Without branches, which noise would defeat. NaN comes out as level 0.
    WARPSCOPE_HD int level(double value, int levels) const {
        const double position = (value - m_low) * m_scale * levels;
        const double aboveZero = position > 0 ? position : 0;
        return static_cast<int>(aboveZero < levels - 1 ? aboveZero : levels - 1);
    }

    template <typename T>
    WARPSCOPE_HD Rgba channelsAt(std::int64_t index) const {
        const auto channel = [&](int number) {
            return static_cast<std::uint8_t>(level(valueAt<T>(index + number * m_grid.channelStride), 256));
        };
        const int channels = m_grid.channels;
        const std::uint8_t first = channel(0);
        const std::uint8_t alpha = channels % 2 == 0 ? channel(channels - 1) : 255;
        if (channels < 3)
            return {first, first, first, alpha};
        return {first, channel(1), channel(2), alpha};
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
    EscapeShader m_escape;
};

/// Queues the colouring of a device picture into device memory.
void colourOnDevice(const Picture& picture, const Array& pixels, const Stream& stream);

} // namespace warpscope
