#pragma once

#include "app/files/tables/table_file.h"

namespace warpscope {

/// 699 generated rows of two classes that curl round each other, seen through nine noisy measurements.
Table sampleTable();

} // namespace warpscope
