#pragma once

#include "compute/core/array.h"

class QIODevice;

namespace warpscope {

/// Writes one value per line, in row-major order, each as the shortest text that reads back exactly.
void writeOneValueALine(const Array& array, QIODevice& device);

} // namespace warpscope
