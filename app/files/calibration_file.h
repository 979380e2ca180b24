#pragma once

#include "app/files/input_file.h"

#include <vector>

namespace warpscope {

/// An index table: the scanner's raw little-endian float32, one column of text, or a .npy vector.
std::vector<double> readCalibration(const InputFile& file);

} // namespace warpscope
