#pragma once

#include "app/files/tables/table_file.h"
#include "app/scenes/network/network_keys.h"
#include "compute/network/network.h"

namespace warpscope {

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

    int rows() const { return static_cast<int>(tableRows.size()); }
    int testRows() const { return rows() - examples.trainingRows; }
};

/// 699 generated rows of two classes that curl round each other, seen through nine noisy measurements.
Table sampleTable();

/// For each column, the value of the label setting that selects it: its name, or its number.
QStringList columnKeys(const Table& table);
/// The keys of the columns that could be the label.
QStringList labelChoices(const Table& table);

/// Uses the settings label, train, seed and keepIds.
Dataset makeDataset(const Table& table, const Settings& settings);

} // namespace warpscope
