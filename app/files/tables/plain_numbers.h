#pragma once

#include <QByteArrayView>

#include <span>

// The quick way through text that holds nothing but numbers. Whatever it declines is for readNumberTable().
namespace warpscope {

/// Fills `values` exactly, from rows of `columns` numbers with decimal points, parted by spaces, tabs, commas
/// or semicolons. Returns false for any other text or count.
bool readPlainNumbers(QByteArrayView text, int columns, std::span<float> values);

} // namespace warpscope
