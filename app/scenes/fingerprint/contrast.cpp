#include "app/scenes/fingerprint/contrast.h"

#include "app/scenes/common/quantile.h"
#include "compute/core/device.h"

#include <cmath>

namespace warpscope {

ValueRange automaticContrast(const Array& bscan, int depths, bool inDecibels, bool isInverted) {
    constexpr int linesSampled = 12;
    std::vector<float> levels;
    for (int i = 0; i < linesSampled; ++i) {
        const Array line = toHost(bscan.slice((2 * i + 1) * bscan.extent(0) / (2 * linesSampled), 1));
        std::ranges::copy_if(line.values<float>().first(depths), std::back_inserter(levels),
                             [](float level) { return std::isfinite(level); });
    }
    if (levels.empty())
        return {0, 1};
    const double low = quantileOf(levels, isInverted ? 0.002 : 0.45);
    const double high = quantileOf(levels, isInverted ? 0.55 : 0.998);
    if (inDecibels)
        return {std::round(low), std::max(std::round(high), std::round(low) + 10)};
    return {low, high > low ? high : low + std::max(1.0, std::abs(low))};
}

ValueRange usualRange(const Array& map, double leftOut) {
    std::vector<float> values;
    for (std::int64_t i = 0, step = map.count() / 20'000 | 1; i < map.count(); i += step) {
        if (std::isfinite(map.data<float>()[i]))
            values.push_back(map.data<float>()[i]);
    }
    if (values.empty())
        return {0, 1};
    return {quantileOf(values, leftOut), quantileOf(values, 1 - leftOut)};
}

} // namespace warpscope
