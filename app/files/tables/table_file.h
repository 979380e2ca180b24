#pragma once

#include "app/files/input_file.h"
#include "app/files/tables/records.h"
#include "app/files/tables/table.h"

#include <optional>

// Reads tables from text. readTable() returns named columns of numbers or text (table.h), and number_table.h
// a matrix of numbers. Both split rows with records.h, and read fields with cell.h.
namespace warpscope {

/// Whether the first row names the columns.
enum class HeaderChoice { Auto, Yes, No };

/// Reads CSV, TSV, whitespace-separated columns, Orange's tables or ARFF. The result has at least two columns
/// and one row.
Table readTable(Text text, HeaderChoice header = HeaderChoice::Auto);
Table readTable(const InputFile& file, HeaderChoice header = HeaderChoice::Auto);

bool isArff(std::string_view text);
Table readArff(std::string_view text);
/// Empty unless the records start with Orange's three header lines: names, types and flags.
std::optional<Table> readOrangeTable(std::vector<Record>& records, char separator);
/// Applies Orange's one-line header, whose names have prefixes such as "cD#", if the table has one.
void applyOrangePrefixes(Table& table);
Table readDelimited(std::vector<Record> records, char separator, HeaderChoice header);

} // namespace warpscope
