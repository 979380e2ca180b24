#pragma once

#include "app/tours/tour.h"

// Tours and saved views, in TOML. Files that they name are relative to their own folder.

namespace warpscope {

/// A draft's captions may be half typed.
enum class Captions { Checked, AsTyped };

/// A saved view is a tour of one step. Throws InputError, naming the step and the line, for a wrong key, a
/// bad value or a missing file.
Tour readTour(const QString& path, Captions captions = Captions::Checked);
Tour parseTour(const QString& text, const QString& path, Captions captions = Captions::Checked);

/// The file of a shipped tour of that name, or else `name` itself.
QString tourPath(const QString& name);
QStringList shippedTourNames();

} // namespace warpscope
