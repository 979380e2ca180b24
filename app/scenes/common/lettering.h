#pragma once

#include <string_view>

// A 5×7 pixel font with only the letters of the built-in samples. Qt's fonts would need a display.
namespace warpscope {

inline constexpr int letterHeight = 7;

int letteringWidth(std::string_view text);

/// Whether pixel (x, y), counted from the text's top left, is ink.
bool isInk(std::string_view text, int x, int y);

} // namespace warpscope
