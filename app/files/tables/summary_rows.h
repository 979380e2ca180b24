#pragma once

#include "app/files/tables/columns.h"

namespace warpscope {

/// Whether `row`, at the top or bottom of a table, holds the sums or means of the `others`. That is judged by
/// its numbers, so it works in any language, and by English words such as "Total".
bool summarises(const Record& row, Rows others);

} // namespace warpscope
