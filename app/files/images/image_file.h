#pragma once

#include "app/files/images/image.h"
#include "app/files/input_file.h"

#include <QByteArray>
#include <QString>

// Reads and writes images without changing their sample values. readImage() uses gif_file.h (giflib),
// tiff_file.h (libtiff) or Qt, and returns an Image (image.h). png_file.h writes PNGs with libpng.
namespace warpscope {

/// "PNG", "JPEG", "GIF", "BMP", "TIFF" or "WebP" by the file's signature; empty for anything else.
QString imageFormatOf(const QByteArray& bytes);

inline constexpr const char* imagePatterns = "*.png *.jpg *.jpeg *.gif *.bmp *.tif *.tiff *.webp";

/// Keeps palette indices, bit depth and alpha. Applies a photo's EXIF orientation.
Image readImage(const QByteArray& bytes, int page = 0);

/// The first page is decoded once, however many scenes ask for it.
Image readImage(const InputFile& file, int page = 0);

} // namespace warpscope
