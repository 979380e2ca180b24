#pragma once

#include <QString>

#include <optional>
#include <string_view>

// What one field of delimited text can mean.
namespace warpscope {

/// Accepts a decimal point or a decimal comma.
std::optional<double> parseNumber(std::string_view text);

/// A number as people write it in a table, such as "1,234.5", "2%" or "$3".
struct CellNumber {
    double value = 0;
    /// '.' or ',' if the spelling shows which is the decimal mark.
    char decimalMark = 0;
    /// The mark in "1,234" or "1.234". If it is a thousands separator, the number is 1000 × `value`.
    char doubtfulMark = 0;
    QString unit;
};

std::optional<CellNumber> parseCell(std::string_view field);

/// Whether `field` is a common marker for a missing value, such as #DIV/0! or n/a.
bool marksMissingValue(std::string_view field);
/// The same, or a field that is empty or stands for no number.
bool isMissing(std::string_view field);
/// Neither missing nor a number.
bool isWord(std::string_view field);

/// With doubled quotation marks made single.
QString cellText(std::string_view field);

} // namespace warpscope
