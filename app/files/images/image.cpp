#include "app/files/images/image.h"

#include "app/files/input_file.h"
#include "app/model/format.h"

#include <cstring>

namespace warpscope {

Picture Image::pictureOf(const Array& values) const {
    Picture picture{values, PixelGrid::interleaved(width(), height(), channels())};
    picture.range.high = white;
    if (!palette.empty()) {
        picture.shading = Shading::Indexed;
        picture.palette = makePalette(palette);
    }
    return picture;
}

bool Image::isGrey() const {
    for (std::int64_t i = 0; channels() >= 3 && i < samples.count(); i += channels()) {
        if (samples.at(i) != samples.at(i + 1) || samples.at(i) != samples.at(i + 2))
            return false;
    }
    return std::ranges::all_of(
        palette, [](Rgba colour) { return colour.red == colour.green && colour.red == colour.blue; });
}

Image Image::transposed() const {
    Image result = *this;
    result.samples = permuted(samples, samples.rank() == 3 ? std::vector{1, 0, 2} : std::vector{1, 0});
    return result;
}

Image Image::withoutPalette() const {
    if (palette.empty())
        return *this;
    std::vector<Rgba> colours = palette;
    colours.resize(256);
    const int depth = std::ranges::any_of(colours, [](Rgba colour) { return colour.alpha != 255; }) ? 4 : 3;
    const Array result(ElementType::UInt8, {height(), width(), depth});
    std::byte* pixel = result.bytes();
    for (const std::uint8_t index : samples.values<std::uint8_t>()) {
        std::memcpy(pixel, &colours[index], depth);
        pixel += depth;
    }
    return {result};
}

void checkImageSize(std::int64_t width, std::int64_t height, std::int64_t fileBytes) {
    constexpr std::int64_t mostPixels = std::int64_t{1} << 30;
    if (width < 1 || height < 1 || width > mostPixels / height) {
        refuse(QObject::tr("the image has %1×%2 pixels; expected from 1 to %3 pixels")
                   .arg(QString::number(width), QString::number(height), countText(mostPixels)));
    }
    // Deflate compresses by at most 1,032 to 1, and one byte can hold eight pixels.
    constexpr std::int64_t mostPixelsPerByte = 8400;
    if (width * height > fileBytes * mostPixelsPerByte)
        refuse(QObject::tr("the file is truncated or damaged: its header declares %1×%2 pixels, which %3 "
                           "bytes cannot hold")
                   .arg(width)
                   .arg(height)
                   .arg(countText(fileBytes)));
}

} // namespace warpscope
