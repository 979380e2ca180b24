#pragma once

#include "app/files/tables/table_file.h"
#include "app/scenes/network/network_keys.h"
#include "compute/network/network.h"

namespace warpscope {

/// A table as a network sees it.
struct Dataset {
    /// Standardised by the training rows alone. A missing value becomes their mean.
    network::Examples examples;
    /// The table's row behind each example.
    std::vector<std::int64_t> tableRows;
    QStringList features;
    QStringList classes;
    QString label;
    QStringList notes;

    int rows() const { return static_cast<int>(tableRows.size()); }
    int testRows() const { return rows() - examples.trainingRows; }
};

/// For each column, a name that picks it as "label": its own, or its number.
QStringList columnKeys(const Table& table);
/// Those that could be the label.
QStringList labelChoices(const Table& table);

/// By the settings label, train, seed and keepIds.
Dataset makeDataset(const Table& table, const Settings& settings);

} // namespace warpscope
