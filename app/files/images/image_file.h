#pragma once

#include "app/files/images/image.h"
#include "app/files/input_file.h"

#include <optional>

// Reads and writes images without changing their sample values. readImage() uses giflib, libtiff or Qt,
// and returns an Image (image.h). png_file.h writes PNGs with libpng.
namespace warpscope {

/// "PNG", "JPEG", "GIF", "BMP", "TIFF" or "WebP" by the file's signature; empty for anything else.
QString imageFormatOf(const QByteArray& bytes);

inline constexpr const char* imagePatterns = "*.png *.jpg *.jpeg *.gif *.bmp *.tif *.tiff *.webp";

/// Keeps palette indices, bit depth and alpha. Applies a photo's EXIF orientation.
Image readImage(const QByteArray& bytes, int page = 0);

/// The first page is decoded once, however many scenes ask for it.
Image readImage(const InputFile& file, int page = 0);

/// Reads the first frame as palette indices. Qt's reader gives only colours, and two indices can share one.
Image readGif(const QByteArray& bytes);

struct TiffPage {
    int pageCount = 1;
    /// Empty if the page does not exist or is not plain grey or RGB (for example palette, fax or CMYK).
    std::optional<Image> image;
};

/// Reads integers and floats of 8 to 64 bits, in strips or tiles, interleaved or planar.
TiffPage readTiffPage(const QByteArray& bytes, int page);

} // namespace warpscope
