#pragma once

#include <QString>

#include <vector>

// Rows moved by hand, as text: "12:-3,40-99:2" moves row 12 left by three pixels and rows 40 to 99 right by
// two.

namespace warpscope {

inline constexpr const char* nudgesPattern = R"(([0-9]{1,8}(-[0-9]{1,8})?:[-+]?[0-9]{1,8}(, *|$))*+)";

/// How far right each row moves. Throws InputError for a row that the picture lacks.
std::vector<int> parseNudges(const QString& text, int rows, int width);

QString nudgesText(const std::vector<int>& nudges);

} // namespace warpscope
