#pragma once

#include "app/files/locations/location.h"

namespace warpscope {

// XaoS's .xpf.

bool isXpf(const QString& text);
/// Such a file gives a rectangle to fit into the picture, whose width over its height is `aspect`.
Location readXpf(const QString& text, double aspect);

} // namespace warpscope
