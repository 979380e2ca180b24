#pragma once

#include "app/tours/tour.h"

// Reads tours and saved views from TOML. Paths in a file are relative to that file's folder.

namespace warpscope {

/// AsTyped skips the check of placeholders, because a draft's captions may be unfinished.
enum class Captions { Checked, AsTyped };

/// A saved view is a tour of one step. Throws InputError, naming the step and the line, for a wrong key, a
/// bad value or a missing file.
Tour readTour(const QString& path, Captions captions = Captions::Checked);
Tour parseTour(const QString& text, const QString& path, Captions captions = Captions::Checked);

/// The path of the built-in tour of that name, or else `name` itself.
QString tourPath(const QString& name);
QStringList builtInTourNames();

} // namespace warpscope
