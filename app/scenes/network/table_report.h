#pragma once

#include "app/scenes/job.h"
#include "app/scenes/network/dataset.h"

namespace warpscope {

/// What was read from a table, and what became of each column and line.
struct TableReport {
    /// For --json.
    std::vector<Figure> figures;
    std::vector<Listing> listings;
    /// The header or the encoding was guessed, so the form should show their fields.
    bool hasGuess = false;

    static TableReport of(const Table& table, const Dataset& dataset);
};

} // namespace warpscope
