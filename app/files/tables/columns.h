#pragma once

#include "app/files/tables/records.h"
#include "app/files/tables/table.h"

#include <functional>
#include <optional>
#include <span>

// Turns the fields of a table's rows into columns of numbers or of categories.
namespace warpscope {

using Rows = std::span<const Record>;

/// Whether at least half of the column's values are numbers, all with the same unit or with none.
bool holdsNumbers(Rows rows, std::size_t index);

/// The decimal mark that the table's numbers show, or 0 if they show none or both.
char decimalMarkOf(Rows rows);

/// `tableMark` is from decimalMarkOf(). With `separator`, it decides what "1,234" means.
Column numberColumn(Rows rows, std::size_t index, char tableMark, char separator);

/// The same, or nothing unless holdsNumbers().
std::optional<Column> tryNumberColumn(Rows rows, std::size_t index, char tableMark, char separator);

/// Without `isAbsent`, the usual markers for a missing value apply.
Column textColumn(Rows rows, std::size_t index, const std::function<bool(std::string_view)>& isAbsent = {});

/// Throws InputError unless there are rows, of two columns or more, that all have `width` fields.
void requireWidth(Rows rows, std::size_t width);

std::vector<std::int64_t> linesOf(Rows rows);

} // namespace warpscope
