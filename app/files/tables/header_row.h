#pragma once

#include "app/files/tables/columns.h"

namespace warpscope {

struct HeaderGuess {
    bool isHeader = false;
    /// The other reading is plausible too, so the user should be told.
    bool isDoubtful = false;
};

/// Whether `first` names the columns of `body`.
HeaderGuess guessHeader(const Record& first, Rows body);

} // namespace warpscope
