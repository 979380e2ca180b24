#pragma once

#include "app/files/arrays/array_file.h"

// What the readers of MATLAB's versions share.
namespace warpscope {

inline constexpr int deepestMatNesting = 16;
/// A longer cell or struct array is listed as one unreadable array, so that the others can still be read.
inline constexpr std::size_t mostMatMembers = 1000;

NamedArray sparseMatrix(const QString& name);
NamedArray arrayWithTooManyMembers(const QString& name);

std::vector<NamedArray> mat73Arrays(const InputFile& file);
/// Throws InputError if an array in a version 5 MATLAB file holds more or fewer values than it declares.
/// matio would silently drop values, or take the following bytes for them.
void checkMatSizes(const InputFile& file);
/// Version 4 has no signature, so this follows its headers. Throws InputError if it is truncated.
bool isWholeMat4(const InputFile& file);

} // namespace warpscope
