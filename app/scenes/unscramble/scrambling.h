#pragma once

#include "app/files/images/image.h"
#include "compute/unscramble/unscramble.h"

#include <QString>

namespace warpscope {

struct Scrambled {
    Image image;
    std::optional<unscramble::Marker> marker;
    /// The number of pixels changed from the marker's value to the nearest other value.
    std::int64_t altered = 0;
};

inline constexpr int markerLength = 5;

/// Rotates each row by a random amount, after putting a run of the marker before it. `marker` is "none",
/// "auto" for a value that the picture does not use, or as parseMarker() takes it.
Scrambled scrambleRows(const Image& image, std::uint64_t seed, const QString& marker);

} // namespace warpscope
