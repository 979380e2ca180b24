#pragma once

#include "app/files/input_file.h"

namespace warpscope {

/// Throws InputError if a MATLAB file of version 5 holds less than it promises. matio would leave the missing
/// values unwritten, and say nothing.
void checkMatSizes(const InputFile& file);

} // namespace warpscope
