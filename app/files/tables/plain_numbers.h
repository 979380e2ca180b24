#pragma once

#include <QByteArrayView>

#include <span>

// The fast path for text that holds only numbers. If it fails, use readNumberTable().
namespace warpscope {

/// Reads exactly `values.size()` numbers, in rows of `columns`. Accepts decimal points, and spaces, tabs,
/// commas or semicolons as separators. Returns false for any other text or count.
bool readPlainNumbers(QByteArrayView text, int columns, std::span<float> values);

} // namespace warpscope
