#pragma once

#include "app/files/image.h"

#include <QByteArray>
#include <QString>

namespace warpscope {

/// "PNG", "JPEG", "GIF", "BMP", "TIFF" or "WebP" by the file's signature; empty for anything else.
QString imageFormatOf(const QByteArray& bytes);

/// For a file dialog.
inline constexpr const char* imagePatterns = "*.png *.jpg *.jpeg *.gif *.bmp *.tif *.tiff *.webp";

/// Keeps palette indices, bit depth and alpha. A photo is turned the way its EXIF tag says.
Image readImage(const QByteArray& bytes);

} // namespace warpscope
