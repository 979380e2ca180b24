#pragma once

#include "app/tours/tour.h"

// Writes what tour_file.h reads.

namespace warpscope {

inline constexpr int tourVersion = 1;

/// The file names in the text are relative to `path`, where it will be saved.
QByteArray tourText(const Tour& tour, const QString& path);

void writeTour(const Tour& tour, const QString& path);
void writeView(const View& view, const QString& path);

} // namespace warpscope
