#pragma once

#include "compute/core/array.h"

#include <QString>

class QIODevice;

namespace warpscope {

struct NpyArray {
    Array values;
    /// The file holds float16, and `values` the same numbers as float32.
    bool halfPrecision = false;
};

struct NpyHeader {
    /// The element type is uint16 if the file holds float16.
    Layout layout;
    bool halfPrecision = false;
    bool bigEndian = false;
    bool columnMajor = false;
    qsizetype dataOffset = 0;
    /// NumPy's name for elements that are not real numbers, such as "<c8". Only describeNpy() accepts them.
    QString otherType;
};

/// Reverses the bytes of each element, in place.
void swapBytes(const Array& values);
/// Float32 from the bits of float16, which are held as uint16.
Array widenHalfFloats(const Array& halves);

bool isNpy(const QByteArray& bytes);
NpyHeader describeNpy(const QByteArray& bytes);
/// Parses the file's first bytes. Throws InputError if the file is shorter than the header declares.
NpyHeader readNpyHeader(const QByteArray& bytes, qint64 fileSize);

/// Reads integers and floats, in C or Fortran order and in either byte order. The result is row-major.
NpyArray readNpy(const QByteArray& bytes);

void writeNpy(const NpyArray& array, QIODevice& device);
/// The caller writes the elements after this header.
void writeNpyHeader(const Layout& layout, QIODevice& device, bool halfPrecision = false);

} // namespace warpscope
