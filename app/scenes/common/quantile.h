#pragma once

#include <algorithm>
#include <span>

namespace warpscope {

/// The quantile at `share`, from 0 to 1. `values` must not be empty, and is reordered.
inline float quantileOf(std::span<float> values, double share) {
    const auto place =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

} // namespace warpscope
