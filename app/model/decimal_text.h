#pragma once

#include <QString>

#include <optional>

namespace warpscope {

inline constexpr qsizetype mostDecimalDigits = 200'000;

/// Normalises a pasted decimal number, which may be very long. Returns nullopt if the text is not a number.
std::optional<QString> tidyDecimal(const QString& text);

/// log10 of the magnitude of a result of tidyDecimal(). Zero gives minus infinity.
double decadesOf(const QString& decimal);

/// Shortens a long number to its first `length` characters and its exponent or digit count.
QString abridgedDecimal(const QString& decimal, int length);

} // namespace warpscope
