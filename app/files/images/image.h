#pragma once

#include "compute/core/picture.h"

#include <QStringList>

#include <climits>

namespace warpscope {

/// An image's sample values as its file stores them, unless `notes` says otherwise.
struct Image {
    /// H×W for grey or palette indices, otherwise H×W×C. The type is uint8 or uint16, except in some TIFFs.
    Array samples;
    /// Empty unless the samples are indices.
    std::vector<Rgba> palette;
    /// The sample that means full brightness.
    int white = 255;
    /// The number of pages in the file that this image came from.
    int pageCount = 1;
    bool isLossy = false;
    /// How the samples differ from the stored ones, and other warnings.
    QStringList notes;

    int width() const { return static_cast<int>(samples.extent(1)); }
    int height() const { return static_cast<int>(samples.extent(0)); }
    int channels() const { return samples.rank() == 3 ? static_cast<int>(samples.extent(2)) : 1; }

    /// Whether a PNG can hold the samples as they are.
    bool fitsPng() const {
        return samples.type() == ElementType::UInt8 || samples.type() == ElementType::UInt16;
    }
    /// Whether it has no colours, whatever its channels or palette.
    bool isGrey() const;
    Image transposed() const;
    /// Makes a picture of `values` in this image's colours. `values` has the same layout as `samples`.
    Picture pictureOf(const Array& values) const;

    /// Replaces palette indices by their colours: RGB, or RGBA if the palette has transparency.
    Image withoutPalette() const;
};

/// Throws InputError if the size is empty or above Warpscope's limit, or if a PNG, JPEG, GIF or BMP of
/// `fileBytes` bytes could not hold that many pixels.
void checkImageSize(std::int64_t width, std::int64_t height, std::int64_t fileBytes = INT_MAX);

} // namespace warpscope
