#pragma once

#include "compute/core/picture.h"

namespace warpscope {

/// A picture's samples, as its file holds them.
struct Image {
    /// H×W for grey or palette indices, else H×W×C. uint8 or uint16, but for some TIFFs.
    Array samples;
    /// Empty unless the samples are indices.
    std::vector<Rgba> palette;
    /// The sample that means full brightness.
    int white = 255;
    /// Of the file that it is one page of.
    int pageCount = 1;
    /// Its file's compression has changed the values.
    bool isLossy = false;

    int width() const { return static_cast<int>(samples.extent(1)); }
    int height() const { return static_cast<int>(samples.extent(0)); }
    int channels() const { return samples.rank() == 3 ? static_cast<int>(samples.extent(2)) : 1; }

    /// Whether a PNG can hold the samples as they are.
    bool fitsPng() const {
        return samples.type() == ElementType::UInt8 || samples.type() == ElementType::UInt16;
    }
    /// With rows and columns exchanged.
    Image transposed() const;
    /// Shows `values`, which are laid out like the samples, in this image's colours.
    Picture pictureOf(const Array& values) const;

    /// With palette indices replaced by their colours: RGB, or RGBA if the palette has transparency.
    Image withoutPalette() const;
};

/// Throws InputError for a size that is empty, or past what Warpscope opens.
void checkImageSize(std::int64_t width, std::int64_t height);
/// Also for more pixels than a PNG, JPEG, GIF or BMP of that many bytes could hold.
void checkImageSize(std::int64_t width, std::int64_t height, std::int64_t fileBytes);

} // namespace warpscope
