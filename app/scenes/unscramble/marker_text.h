#pragma once

#include "app/files/images/image.h"
#include "compute/unscramble/unscramble.h"

#include <QString>

// Markers as users write them: a palette index or grey level, #rrggbb, or #rrrrggggbbbb for 16-bit colour.
namespace warpscope {

/// Looks the marker up in the image's palette, if it has one.
unscramble::Marker asColour(const Image& image, const unscramble::Marker& marker);
QString markerText(const Image& image, const unscramble::Marker& marker);

/// If several values in the image have the named colour, returns the most likely marker among them. If
/// `mustOccur` is false, returns the nearest value that the image can represent.
unscramble::Marker parseMarker(const Image& image, const QString& text, bool mustOccur = true);

} // namespace warpscope
