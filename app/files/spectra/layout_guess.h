#pragma once

#include "app/files/spectra/spectra.h"

namespace warpscope {

/// As --dtype spells them.
QStringList rawTypeNames();
QString rawTypeName(ElementType type);
ElementType rawTypeNamed(const QString& name);

/// The distance at which the values repeat themselves best, if they clearly do.
std::optional<int> guessLineLength(const Array& values);
/// The type under which the file is smoothest, the line length, and what is left over as a header. Nothing if
/// it does not look like spectra.
std::optional<SpectraLayout> guessRawLayout(const InputFile& file);

} // namespace warpscope
