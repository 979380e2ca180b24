#pragma once

#include "app/files/input_file.h"
#include "compute/core/picture.h"

namespace warpscope {

// Fractint's palettes: red, green, blue and any remark on each line.

bool isMap(const InputFile& file);
/// Up to 256 colours.
std::vector<Rgba> readMap(const InputFile& file);
QByteArray mapText(const std::vector<Rgba>& colours);

} // namespace warpscope
