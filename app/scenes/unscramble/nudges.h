#pragma once

#include <QString>

#include <vector>

// Manual row shifts as text: "12:-3,40-99:2" moves row 12 left by 3 pixels and rows 40 to 99 right by 2.

namespace warpscope {

inline constexpr const char* nudgesPattern = R"(([0-9]{1,8}(-[0-9]{1,8})?:[-+]?[0-9]{1,8}(, *|$))*+)";

/// Each row's shift to the right. Throws InputError for a row outside the picture.
std::vector<int> parseNudges(const QString& text, int rows, int width);

QString nudgesText(const std::vector<int>& nudges);

} // namespace warpscope
