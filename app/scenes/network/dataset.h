#pragma once

#include "app/files/tables/table_file.h"
#include "app/scenes/network/network_keys.h"
#include "compute/network/network.h"

namespace warpscope {

struct ColumnUse {
    enum class Kind { Feature, Label, Identifier, Unused };

    Kind kind = Kind::Unused;
    /// How many features it became.
    int features = 0;
    /// Why it was left out.
    QString reason;
};

/// A table converted to features and labels.
struct Dataset {
    /// Standardised with the mean and deviation of the training rows only. Missing values get that mean.
    network::Examples examples;
    /// The table row of each example.
    std::vector<std::int64_t> tableRows;
    QStringList features;
    QStringList classes;
    QString label;
    QStringList notes;
    /// One for each of the table's columns.
    std::vector<ColumnUse> uses;
    /// The table's own, and rows without a label, in the file's order.
    std::vector<LeftOutLine> leftOut;

    int rows() const { return static_cast<int>(tableRows.size()); }
    int testRows() const { return rows() - examples.trainingRows; }
};

/// 699 generated rows of two classes that curl round each other, seen through nine noisy measurements.
Table sampleTable();

/// For each column, the value of the label setting that selects it: its name, or its number.
QStringList columnKeys(const Table& table);
/// The column that the file marks as its class, or else the last one that it does not mark as ignored.
std::size_t defaultLabel(const Table& table);
/// The keys of the columns that could be the label.
QStringList labelChoices(const Table& table);

/// Uses the settings label, train, seed and keepIds.
Dataset makeDataset(const Table& table, const Settings& settings);

} // namespace warpscope
