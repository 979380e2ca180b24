#pragma once

#include "app/files/locations/location.h"

namespace warpscope {

struct LocationChoice {
    /// Of a file with several; empty for the first.
    QString entry;
    /// The picture's width over its height.
    double aspect = 16.0 / 9;
};

/// Whether it is a location in any of the formats, or a PNG that carries one. Its formula may still be
/// another.
bool isLocation(const InputFile& file);

Location readLocation(const InputFile& file, const LocationChoice& choice = {});
Location readLocation(const QString& text, const LocationChoice& choice = {});

} // namespace warpscope
