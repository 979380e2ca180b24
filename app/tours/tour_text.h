#pragma once

#include "app/tours/tour.h"

// Writes what tour_file.h reads.

namespace warpscope {

inline constexpr int tourVersion = 1;

/// As it is to stand at `path`.
QByteArray tourText(const Tour& tour, const QString& path);

void writeTour(const Tour& tour, const QString& path);
void writeView(const View& view, const QString& path);

} // namespace warpscope
