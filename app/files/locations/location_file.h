#pragma once

#include "app/files/locations/location.h"

// Reads saved views of the Mandelbrot set. readLocation() detects the format and calls f3_file.h, kfr_file.h,
// par_file.h or xpf_file.h, which all return a Location (location.h). map_file.h handles palette files.
namespace warpscope {

struct LocationChoice {
    /// The entry to read from a file that has several. Empty means the first.
    QString entry;
    /// The picture's width divided by its height.
    double aspect = 16.0 / 9;
};

/// Whether the file is a location, or a PNG that contains one. Does not check the fractal formula.
bool isLocation(const InputFile& file);

Location readLocation(const InputFile& file, const LocationChoice& choice = {});
Location readLocation(const QString& text, const LocationChoice& choice = {});

} // namespace warpscope
