#pragma once

#include "app/files/images/image.h"
#include "app/files/input_file.h"

#include <QByteArray>
#include <QString>

namespace warpscope {

/// "PNG", "JPEG", "GIF", "BMP", "TIFF" or "WebP" by the file's signature; empty for anything else.
QString imageFormatOf(const QByteArray& bytes);

/// For a file dialog.
inline constexpr const char* imagePatterns = "*.png *.jpg *.jpeg *.gif *.bmp *.tif *.tiff *.webp";

/// Keeps palette indices, bit depth and alpha. A photo is turned the way its EXIF tag says.
Image readImage(const QByteArray& bytes, int page = 0);

/// The first page is decoded once, however many scenes ask for it.
Image readImage(const InputFile& file, int page = 0);

} // namespace warpscope
