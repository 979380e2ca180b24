#pragma once

#include "app/files/input_file.h"

namespace warpscope {

/// Throws InputError if a version 5 MATLAB file holds fewer values than it declares. matio would silently
/// leave the missing values uninitialised.
void checkMatSizes(const InputFile& file);

} // namespace warpscope
