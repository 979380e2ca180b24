#pragma once

#include <algorithm>
#include <span>

namespace warpscope {

/// The value below which this share of them lie. There must be some, and they are reordered.
inline float quantileOf(std::span<float> values, double share) {
    const auto place =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

} // namespace warpscope
