#pragma once

#include "compute/core/array.h"

#include <QByteArrayView>

class QIODevice;

// The fast path for text that holds only numbers. If reading fails, use readNumberTable().
namespace warpscope {

/// Reads exactly `values.size()` numbers, in rows of `columns`. Accepts decimal points, and spaces, tabs,
/// commas or semicolons as separators. Returns false for any other text or count.
bool readPlainNumbers(QByteArrayView text, int columns, std::span<float> values);

/// Writes one value per line, in row-major order, each as the shortest text that reads back exactly.
void writeOneValueALine(const Array& array, QIODevice& device);

} // namespace warpscope
