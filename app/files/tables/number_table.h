#pragma once

#include "compute/core/array.h"

#include <QStringList>

#include <optional>
#include <string_view>

namespace warpscope {

struct NumberTable {
    /// Rows × columns of float64.
    Array values;
    /// Messages for the user about what was ignored.
    QStringList notes;
};

/// Reads a matrix of numbers in any encoding and with any line ending. Accepts spaces, tabs, semicolons or
/// commas as separators, and decimal points or commas. Skips titles, headers, comments, blank rows and row
/// numbers. Other or ambiguous text throws an InputError with the line number, counted from `firstLine`.
NumberTable readNumberTable(const QByteArray& bytes, std::int64_t firstLine = 1);

std::string_view trimmed(std::string_view text, std::string_view unwanted);

/// Accepts a decimal point or a decimal comma.
std::optional<double> parseNumber(std::string_view text);

/// Whether `field` is a common marker for a missing value, such as #DIV/0! or n/a.
bool marksMissingValue(std::string_view field);

} // namespace warpscope
