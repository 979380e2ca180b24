#pragma once

#include "app/files/images/image.h"
#include "compute/unscramble/unscramble.h"

#include <QString>

// Markers as users write them: a palette index or grey level, #rrggbb, or #rrrrggggbbbb for 16-bit colour.
namespace warpscope {

QString markerText(const Image& image, const unscramble::Marker& marker);

/// Where several of the image's values have the colour that was named, the likeliest marker among them.
/// Unless it `mustOccur`, the nearest that the image can hold will do.
unscramble::Marker parseMarker(const Image& image, const QString& text, bool mustOccur = true);

} // namespace warpscope
