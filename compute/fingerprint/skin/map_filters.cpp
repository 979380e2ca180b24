#include "compute/fingerprint/skin/map_filters.h"

namespace warpscope::fingerprint {
namespace {

// Local linear regression within `radius`. A moving average would be biased by the slope at the edges.
void fitLines(float* values, std::int64_t count, std::int64_t stride, int radius) {
    struct Moments {
        double n = 0, x = 0, xx = 0, v = 0, xv = 0;
    };
    std::vector<Moments> sums(count + 1);
    for (std::int64_t i = 0; i < count; ++i) {
        const auto x = static_cast<double>(i);
        const double v = values[i * stride];
        const Moments& last = sums[i];
        sums[i + 1] = std::isnan(v)
                          ? last
                          : Moments{last.n + 1, last.x + x, last.xx + x * x, last.v + v, last.xv + x * v};
    }
    for (std::int64_t i = 0; i < count; ++i) {
        const Moments& from = sums[std::max<std::int64_t>(0, i - radius)];
        const Moments& to = sums[std::min(count, i + radius + 1)];
        const double n = to.n - from.n;
        const double meanX = (to.x - from.x) / n;
        const double meanV = (to.v - from.v) / n;
        const double spread = to.xx - from.xx - n * meanX * meanX;
        // Too few values would fit the ridges themselves.
        const double slope =
            n > 0.8 * radius && spread > 0.1 ? (to.xv - from.xv - n * meanX * meanV) / spread : 0;
        if (!std::isnan(values[i * stride]))
            values[i * stride] = static_cast<float>(meanV + slope * (static_cast<double>(i) - meanX));
    }
}

/// The inputs that make one output of a separable filter.
struct Weights {
    std::int64_t first = 0;
    std::vector<float> values;
};

// Output i lies at (i + ½)·step − ½ among the inputs.
std::vector<Weights> weightsFor(std::int64_t inputs, std::int64_t outputs, double reach,
                                const std::function<double(double)>& weightAt) {
    const double step = static_cast<double>(inputs) / static_cast<double>(outputs);
    std::vector<Weights> all(outputs);
    for (std::int64_t i = 0; i < outputs; ++i) {
        const double centre = (static_cast<double>(i) + 0.5) * step - 0.5;
        all[i].first = std::max<std::int64_t>(0, std::llround(std::ceil(centre - reach)));
        for (std::int64_t j = all[i].first; j < inputs && static_cast<double>(j) <= centre + reach; ++j)
            all[i].values.push_back(static_cast<float>(weightAt(static_cast<double>(j) - centre)));
    }
    return all;
}

template <typename ValueAt>
float weightedMean(const Weights& weights, const ValueAt& valueAt) {
    float sum = 0;
    float total = 0;
    for (std::int64_t j = weights.first; const float weight : weights.values) {
        if (const float value = valueAt(j++); !std::isnan(value)) {
            sum += weight * value;
            total += weight;
        }
    }
    return sum / total;
}

Map filtered(const Map& map, const std::vector<Weights>& across, const std::vector<Weights>& down) {
    const Map narrow = Map{std::ssize(across), map.height}.filledWith([&](std::int64_t x, std::int64_t y) {
        return weightedMean(across[x], [&](std::int64_t j) { return map.at(j, y); });
    });
    return Map{narrow.width, std::ssize(down)}.filledWith([&](std::int64_t x, std::int64_t y) {
        return weightedMean(down[y], [&](std::int64_t j) { return narrow.at(x, j); });
    });
}

} // namespace

Map withoutTrend(const Map& map, int lines, int frames) {
    Map trend = map;
    parallelFor(map.height, grainFor(8 * map.width), [&](std::int64_t first, std::int64_t last) {
        for (std::int64_t y = first; y < last; ++y)
            fitLines(&trend.values[y * map.width], map.width, 1, lines);
    });
    parallelFor(map.width, 16, [&](std::int64_t first, std::int64_t last) {
        for (std::int64_t x = first; x < last; ++x)
            fitLines(&trend.values[x], map.height, map.width, frames);
    });
    return map.filledWith([&](std::int64_t x, std::int64_t y) { return map.at(x, y) - trend.at(x, y); });
}

Map withoutOutliers(const Map& map) {
    std::vector<float> sizes;
    for (std::size_t i = 0, step = map.values.size() / 20'000 + 1; i < map.values.size(); i += step) {
        if (!std::isnan(map.values[i]))
            sizes.push_back(std::abs(map.values[i]));
    }
    if (sizes.empty())
        return map;
    const auto usual = sizes.begin() + std::ssize(sizes) * 3 / 4;
    std::ranges::nth_element(sizes, usual);
    return map.filledWith([&, limit = 2 * *usual](std::int64_t x, std::int64_t y) {
        return std::clamp(map.at(x, y), -limit, limit);
    });
}

Map blurred(const Map& map, double lines, double frames) {
    const auto gaussian = [](std::int64_t count, double sigma) {
        return weightsFor(count, count, 2.5 * sigma, [=](double distance) {
            return distance == 0 ? 1 : std::exp(-0.5 * distance * distance / (sigma * sigma));
        });
    };
    const Map smooth = filtered(map, gaussian(map.width, lines), gaussian(map.height, frames));
    return map.filledWith(
        [&](std::int64_t x, std::int64_t y) { return std::isnan(map.at(x, y)) ? NAN : smooth.at(x, y); });
}

Map resized(const Map& map, std::int64_t width, std::int64_t height) {
    const auto tent = [](std::int64_t inputs, std::int64_t outputs) {
        const double reach = std::max(1.0, static_cast<double>(inputs) / static_cast<double>(outputs));
        return weightsFor(inputs, outputs, reach,
                          [=](double distance) { return 1 - std::abs(distance) / reach; });
    };
    return filtered(map, tent(map.width, width), tent(map.height, height));
}

} // namespace warpscope::fingerprint
