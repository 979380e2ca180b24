#pragma once

#include <QStringList>

#include <vector>

namespace warpscope {

struct Column {
    /// What the file itself says that the column is for.
    enum class Role { Unspecified, Target, Ignored };

    /// Empty if the file gives no column name.
    QString name;
    /// NaN marks a missing value. In a text column, the values are indices into `categories`.
    std::vector<double> values;
    /// Empty for a column of numbers.
    QStringList categories;
    /// The first error in a column of numbers, with its line number. It matters only if the column is used.
    QString fault;
    /// What was assumed in reading it, as the rest of a sentence that starts with the column's name.
    QStringList guesses;
    /// What stands beside each number, such as "%".
    QString unit;
    Role role = Role::Unspecified;

    bool isText() const { return !categories.isEmpty(); }
};

struct LeftOutLine {
    std::int64_t line = 0;
    QString reason;
};

struct Table {
    std::vector<Column> columns;
    QStringList notes;

    // How the file was read. A table that has no file leaves these empty.
    /// The line on which each row starts.
    std::vector<std::int64_t> lines;
    std::vector<LeftOutLine> leftOut;
    /// "delimited", "arff" or "orange".
    QString format;
    QString encoding;
    bool encodingIsGuess = false;
    char separator = ' ';
    /// 0 if no line names the columns.
    std::int64_t headerLine = 0;
    bool headerIsGuess = false;

    std::int64_t rows() const { return std::ssize(columns.front().values); }
};

} // namespace warpscope
