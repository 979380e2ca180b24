#pragma once

#include "app/files/input_file.h"
#include "compute/core/picture.h"

// The .map palette format of Fractint: each line has red, green, blue and an optional comment.
namespace warpscope {

bool isMap(const InputFile& file);
/// Up to 256 colours.
std::vector<Rgba> readMap(const InputFile& file);
QByteArray mapText(const std::vector<Rgba>& colours);

} // namespace warpscope
