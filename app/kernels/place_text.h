#pragma once

#include "app/kernels/emulated_run.h"

// Threads, arrays and elements, as findings name them.
namespace warpscope {

/// "32×8", without trailing sides of 1.
QString extentText(const workbench::Extent& extent);

/// "(2, 0, 1)", for a thread in its block or a block in its grid.
QString positionText(std::int64_t index, const workbench::Extent& extent);

/// "thread (3, 1) of block (2, 0)", or "the host".
QString threadText(const EmulatedRun& run, workbench::ThreadId thread);

/// "input", "tile", or "the array from line 20".
QString bufferText(const EmulatedRun& run, int buffer);

/// "input[1234] (plane 0, row 9, column 82)". `size` is that of the access, in bytes.
QString elementText(const EmulatedRun& run, int buffer, std::int64_t offset, std::int64_t size);

/// The bytes of the buffer's elements, if they are known; otherwise `size`.
std::int64_t elementBytes(const EmulatedRun& run, int buffer, std::int64_t size);

/// "reads", "writes" or "atomically updates".
QString accessText(workbench::Access access);

QString capitalised(QString text);

} // namespace warpscope
