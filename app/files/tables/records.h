#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace warpscope {

/// One row of delimited text. Its fields point into that text, without their quotation marks and outer
/// spaces.
struct Record {
    std::int64_t line = 0;
    std::vector<std::string_view> fields;
};

/// A tab, a semicolon, a bar, a comma, or a space for any run of white space: whichever parts the rows
/// evenly.
char guessSeparator(std::string_view text);

/// Leaves out blank rows and comments. Fields in `quotes` may hold separators and line ends.
std::vector<Record> splitRecords(std::string_view text, char separator, std::string_view quotes = "\"",
                                 std::int64_t firstLine = 1);

/// The number of fields that most records have.
std::size_t commonWidth(const std::vector<Record>& records);

} // namespace warpscope
