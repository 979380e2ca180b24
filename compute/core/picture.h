#pragma once

#include "compute/core/upload_cache.h"

namespace warpscope {

struct alignas(4) Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Rgba&) const = default;
};

/// Where a picture's samples lie in an array, counted in elements.
struct PixelGrid {
    int width = 0;
    int height = 0;
    /// Grey, grey and alpha, RGB or RGBA.
    int channels = 1;
    std::int64_t columnStride = 1;
    std::int64_t rowStride = 0;
    std::int64_t channelStride = 1;

    static PixelGrid interleaved(int width, int height, int channels = 1) {
        return {width, height, channels, channels, std::int64_t{width} * channels, 1};
    }
    static PixelGrid planar(int width, int height, int channels) {
        return {width, height, channels, 1, width, std::int64_t{width} * height};
    }
    PixelGrid transposed() const { return {height, width, channels, rowStride, columnStride, channelStride}; }
    bool operator==(const PixelGrid&) const = default;
};

enum class Shading {
    /// Each channel runs from black at `low` to full at `high`.
    Channels,
    /// The value is a position in the palette.
    Indexed,
    /// The palette is spread from `low` to `high`.
    Ramp,
    /// The palette repeats each time the value's square root grows by `high`, starting `low` turns in.
    /// Negative values are black.
    Cycle,
};

/// Values, and how to colour them.
struct Picture {
    Array values;
    PixelGrid grid;
    Shading shading = Shading::Channels;
    ValueRange range{0, 255};
    /// Entries × 4 bytes, from makePalette().
    Array palette;
    /// Optional, on the same grid: the value shown is values + weight · second.
    Array second;
    float secondWeight = 1;

    /// Whether both colour the very same arrays in the same way.
    bool looksLike(const Picture& other) const;
    /// Every n-th pixel, with n just large enough that neither side exceeds `longestSide`.
    Picture reducedTo(int longestSide) const;
    /// The same picture with all its arrays in device memory.
    Picture onDevice(UploadCache& uploads) const;
};

Array makePalette(const std::vector<Rgba>& colours);

/// Height × width × RGBA bytes in host memory. The colouring runs where the values are; on the device it
/// needs their `stream`.
Array colourPicture(const Picture& picture, const Stream& stream = {});

/// Queues the colouring of a device picture straight into a CUDA surface object. Builds with CUDA only.
void colourIntoSurface(const Picture& picture, unsigned long long surface, const Stream& stream);

} // namespace warpscope
