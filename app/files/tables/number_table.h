#pragma once

#include "compute/core/array.h"

#include <QStringList>

#include <optional>
#include <string_view>

namespace warpscope {

struct NumberTable {
    /// Rows × columns of float64.
    Array values;
    /// What was left out, for the user to see.
    QStringList notes;
};

/// Reads numbers as instruments, spreadsheets and people save them: any encoding and line end; parted by
/// spaces, tabs, semicolons or commas; with decimal points or commas; with a title, a header, comments, blank
/// rows or a column of row numbers. Anything else, and anything ambiguous, is an InputError that names the
/// line, counting from `firstLine`.
NumberTable readNumberTable(const QByteArray& bytes, std::int64_t firstLine = 1);

std::string_view trimmed(std::string_view text, std::string_view unwanted);

/// With a decimal point or a decimal comma.
std::optional<double> parseNumber(std::string_view text);

/// Whether a field is what spreadsheets and people write for no value, such as #DIV/0! or n/a.
bool marksMissingValue(std::string_view field);

} // namespace warpscope
