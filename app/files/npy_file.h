#pragma once

#include "compute/core/array.h"

#include <QByteArray>

class QIODevice;

namespace warpscope {

struct NpyArray {
    Array values;
    /// The file holds float16, and `values` the same numbers as float32.
    bool halfPrecision = false;
};

bool isNpy(const QByteArray& bytes);

/// Integers and floats, in either order and byte order. The result is row-major.
NpyArray readNpy(const QByteArray& bytes);

void writeNpy(const NpyArray& array, QIODevice& device);

} // namespace warpscope
