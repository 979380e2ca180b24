#pragma once

#include "app/files/input_file.h"

#include <QStringList>

#include <vector>

namespace warpscope {

struct Column {
    /// Empty where the file gives none.
    QString name;
    /// NaN where one is missing. In a column of text, places in `categories`.
    std::vector<double> values;
    /// Empty for a column of numbers.
    QStringList categories;
    /// What is wrong in a column of numbers, with its line. It matters only if the column is used.
    QString fault;

    bool isText() const { return !categories.isEmpty(); }
};

struct Table {
    std::vector<Column> columns;
    QStringList notes;

    std::int64_t rows() const { return std::ssize(columns.front().values); }
};

/// CSV, TSV, columns parted by white space, or ARFF. It has at least two columns and one row.
Table readTable(const QByteArray& bytes);
Table readTable(const InputFile& file);

} // namespace warpscope
