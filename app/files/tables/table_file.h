#pragma once

#include "app/files/input_file.h"

#include <QStringList>

#include <vector>

// Reads tables from text. readTable() returns named columns of numbers or text, and splits rows with
// records.h. number_table.h reads a matrix of numbers only, and plain_numbers.h is its fast path.
namespace warpscope {

struct Column {
    /// Empty if the file gives no column name.
    QString name;
    /// NaN marks a missing value. In a text column, the values are indices into `categories`.
    std::vector<double> values;
    /// Empty for a column of numbers.
    QStringList categories;
    /// The first error in a column of numbers, with its line number. It matters only if the column is used.
    QString fault;

    bool isText() const { return !categories.isEmpty(); }
};

struct Table {
    std::vector<Column> columns;
    QStringList notes;

    std::int64_t rows() const { return std::ssize(columns.front().values); }
};

/// Reads CSV, TSV, whitespace-separated columns or ARFF. The result has at least two columns and one row.
Table readTable(const QByteArray& bytes);
Table readTable(const InputFile& file);

} // namespace warpscope
