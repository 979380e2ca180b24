#pragma once

#include "app/files/images/image.h"
#include "app/files/input_file.h"

// Reads and writes images without changing their sample values. readImage() returns an Image (image.h). It
// uses libpng, libtiff and giflib, and Qt for JPEG, BMP and WebP. png_file.h writes PNGs.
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

/// A transparent colour becomes an alpha channel.
Image readPng(const QByteArray& bytes);

} // namespace warpscope
