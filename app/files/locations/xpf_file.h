#pragma once

#include "app/files/locations/location.h"

// The .xpf format of XaoS.
namespace warpscope {

bool isXpf(const QString& text);
/// The file gives a rectangle that must fit in the picture. `aspect` is the picture's width / height.
Location readXpf(const QString& text, double aspect);

} // namespace warpscope
