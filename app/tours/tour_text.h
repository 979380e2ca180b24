#pragma once

#include "app/files/output_file.h"
#include "app/tours/tour.h"

// Writes what tour_file.h reads.

namespace warpscope {

inline constexpr int tourVersion = 1;

/// The file names in the text are relative to `path`, where it will be saved.
QByteArray tourText(const Tour& tour, const QString& path);

std::vector<Backup> writeTour(const Tour& tour, const QString& path);
std::vector<Backup> writeView(const View& view, const QString& path);

} // namespace warpscope
