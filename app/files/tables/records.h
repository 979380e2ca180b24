#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace warpscope {

/// One row of delimited text. The fields are views into that text, without quotes or outer spaces.
struct Record {
    std::int64_t line = 0;
    std::vector<std::string_view> fields;
};

/// Returns the first of tab, ';', '|' and ',' that splits the rows into columns, or ' ' for any white space.
char guessSeparator(std::string_view text);

/// Skips blank rows and comments. A field enclosed in one of `quotes` may contain separators and line breaks.
std::vector<Record> splitRecords(std::string_view text, char separator, std::string_view quotes = "\"",
                                 std::int64_t firstLine = 1);

/// The number of fields that most records have.
std::size_t commonWidth(const std::vector<Record>& records);

} // namespace warpscope
