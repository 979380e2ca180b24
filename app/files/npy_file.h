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

struct NpyHeader {
    /// For float16, as uint16.
    Layout layout;
    bool halfPrecision = false;
    bool bigEndian = false;
    bool columnMajor = false;
    qsizetype dataOffset = 0;
};

bool isNpy(const QByteArray& bytes);
/// From the file's first bytes. Throws InputError if the file is too short for what they promise.
NpyHeader readNpyHeader(const QByteArray& bytes, qint64 fileSize);

/// Integers and floats, in either order and byte order. The result is row-major.
NpyArray readNpy(const QByteArray& bytes);

void writeNpy(const NpyArray& array, QIODevice& device);
/// For an array whose elements the caller writes next.
void writeNpyHeader(const Layout& layout, QIODevice& device, bool halfPrecision = false);

} // namespace warpscope
