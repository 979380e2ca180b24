#pragma once

#include "app/model/parameter.h"

namespace warpscope {

enum class Along { Rows, Columns };

namespace keys {
constexpr Key<std::optional<QString>> marker{"marker"};
constexpr Key<double> progress{"progress"};
constexpr Key<std::optional<int>> tolerance{"tolerance"};
constexpr Key<Along> along{"along", "rows columns"};
constexpr Key<bool> plot{"plot"};
constexpr Key<QString> nudges{"nudges"};
constexpr Key<QString> shifts{"shifts"};
constexpr Key<int> scramble{"scramble"};
constexpr Key<std::optional<QString>> puzzleMarker{"puzzle-marker"};
constexpr Key<QString> puzzle{"puzzle"};
} // namespace keys

} // namespace warpscope
