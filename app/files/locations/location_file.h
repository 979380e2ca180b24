#pragma once

#include "app/files/locations/location.h"

// Reads saved views of the Mandelbrot set. readLocation() detects the format and calls one of the readers
// below, which all return a Location (location.h). map_file.h handles palette files.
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

// The .f3.toml format of Fraktaler 3.
bool isF3(const QString& text);
Location readF3(const QString& text);
QByteArray f3Text(const Location& location);

// The .kfr format of Kalles Fraktaler. Warpscope adds one line of its own, which Kalles Fraktaler ignores.
bool isKfr(const QString& text);
Location readKfr(const QString& text);
QByteArray kfrText(const Location& location);

// The .par format of Fractint.
bool isPar(const QString& text);
/// Reads the named entry. If `entry` is empty, reads the first one that shows the Mandelbrot set.
Location readPar(const QString& text, const QString& entry);

// The .xpf format of XaoS.
bool isXpf(const QString& text);
/// The file gives a rectangle that must fit in the picture. `aspect` is the picture's width / height.
Location readXpf(const QString& text, double aspect);

} // namespace warpscope
