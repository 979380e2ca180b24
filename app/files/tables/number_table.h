#pragma once

#include "app/files/text_encoding.h"
#include "compute/core/array.h"

#include <QStringList>

namespace warpscope {

struct NumberTable {
    /// Rows × columns of float64.
    Array values;
    /// One for each column, or none.
    QStringList names;
    /// Messages for the user about what was ignored.
    QStringList notes;
    /// A first column of row numbers was left out.
    bool hadRowNumbers = false;
};

/// Reads a matrix of numbers. Accepts spaces, tabs, semicolons or commas as separators, and decimal points or
/// commas. Skips titles, headers, comments, blank rows and row numbers. Other or ambiguous text throws an
/// InputError with the line number, counted from `firstLine`.
NumberTable readNumberTable(const Text& text, std::int64_t firstLine = 1);

} // namespace warpscope
