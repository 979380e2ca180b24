#pragma once

#include <QString>

#include <optional>

namespace warpscope {

inline constexpr qsizetype mostDecimalDigits = 200'000;

/// A number of any length as people paste it, in the plain form that programs read. Nothing if it is none.
std::optional<QString> tidyDecimal(const QString& text);

/// log10 of a tidy decimal's magnitude; minus infinity for zero.
double decadesOf(const QString& decimal);

/// The start of a long one, and how many digits it has.
QString abridgedDecimal(const QString& decimal, int length);

} // namespace warpscope
