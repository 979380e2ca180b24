#pragma once

#include "app/files/spectra/spectra.h"

namespace warpscope {

/// The type names that --dtype accepts.
QStringList rawTypeNames();
QString rawTypeName(ElementType type);
ElementType rawTypeNamed(const QString& name);

/// Returns the period of the values, or nullopt if they have no clear period.
std::optional<int> guessLineLength(const Array& values);
/// Guesses the element type (the one that gives the smoothest values), the line length and the header size
/// (the remaining bytes). Returns nullopt if the file does not look like spectra.
std::optional<SpectraLayout> guessRawLayout(const InputFile& file);
/// A whole guess as the command line's flags.
QString flagsFor(const SpectraLayout& layout);
/// Whether the other byte order would give far smoother samples.
bool seemsByteSwapped(const InputFile& file, const SpectraLayout& layout);

} // namespace warpscope
