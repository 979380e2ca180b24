#pragma once

#include "app/files/image.h"
#include "compute/unscramble/unscramble.h"

#include <QString>

// Markers as users write them: a palette index or grey level, #rrggbb, or #rrrrggggbbbb for 16-bit colour.
namespace warpscope {

QString markerText(const Image& image, const unscramble::Marker& marker);

/// Where several of the image's values have the colour that was named, the likeliest marker among them.
unscramble::Marker parseMarker(const Image& image, const QString& text);

} // namespace warpscope
