#include "compute/fingerprint/prints.h"

#include "compute/core/parallel.h"

#include <array>
#include <cmath>

// NaN means "no value" throughout, and is left out of every neighbourhood.
namespace warpscope::fingerprint {
namespace {

constexpr float decibelsPerBin = 1.5;

struct Map {
    std::int64_t width;
    std::int64_t height;
    std::vector<float> values;

    float at(std::int64_t x, std::int64_t y) const {
        return x >= 0 && x < width && y >= 0 && y < height ? values[y * width + x] : NAN;
    }

    template <typename ValueAt>
    Map filledWith(const ValueAt& valueAt) const {
        Map result{width, height, std::vector<float>(width * height)};
        parallelFor(height, grainFor(8 * width), [&](std::int64_t first, std::int64_t last) {
            for (std::int64_t y = first; y < last; ++y) {
                for (std::int64_t x = 0; x < width; ++x)
                    result.values[y * width + x] = valueAt(x, y);
            }
        });
        return result;
    }
};

// A median filter, which repairs single lines in which the layer search failed.
Map median(const Map& map) {
    return map.filledWith([&](std::int64_t x, std::int64_t y) {
        std::array<float, 9> known{};
        int count = 0;
        for (int i = 0; i < 9; ++i) {
            known[count] = map.at(x + i % 3 - 1, y + i / 3 - 1);
            count += !std::isnan(known[count]);
        }
        std::ranges::nth_element(known.begin(), known.begin() + count / 2, known.begin() + count);
        return count > 2 || !std::isnan(map.at(x, y)) ? known[count / 2] : NAN;
    });
}

// Keeps a patch in which the layer search failed from dominating the ridges.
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

Map softened(const Map& map) {
    return map.filledWith([&](std::int64_t x, std::int64_t y) {
        float sum = 0;
        float total = 0;
        for (int i = 0; i < 9; ++i) {
            const float weight = i == 4 ? 4 : i % 2 == 1 ? 2 : 1;
            if (const float value = map.at(x + i % 3 - 1, y + i / 3 - 1); !std::isnan(value)) {
                sum += weight * value;
                total += weight;
            }
        }
        return sum / total;
    });
}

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

Map withoutTrend(const Map& map, Surroundings surroundings) {
    Map trend = map;
    parallelFor(map.height, grainFor(8 * map.width), [&](std::int64_t first, std::int64_t last) {
        for (std::int64_t y = first; y < last; ++y)
            fitLines(&trend.values[y * map.width], map.width, 1, surroundings.lines);
    });
    parallelFor(map.width, 16, [&](std::int64_t first, std::int64_t last) {
        for (std::int64_t x = first; x < last; ++x)
            fitLines(&trend.values[x], map.height, map.width, surroundings.frames);
    });
    return map.filledWith([&](std::int64_t x, std::int64_t y) { return map.at(x, y) - trend.at(x, y); });
}

} // namespace

Array developPrint(const Array& findings, Print print, Surroundings surroundings) {
    const Map shape{findings.extent(1), findings.extent(0)};
    const auto lineAt = [&, all = findings.data<float>()](std::int64_t x, std::int64_t y) {
        return all + (y * shape.width + x) * FindingsPerLine;
    };
    Map map = shape.filledWith([&](std::int64_t x, std::int64_t y) {
        const float* line = lineAt(x, y);
        if (print == Print::Pores)
            return line[PoreBand];
        return print == Print::Surface ? line[SurfaceBand] - decibelsPerBin * line[SurfaceDepth]
                                       : line[JunctionBand] - decibelsPerBin * line[JunctionDepth];
    });
    if (print != Print::Pores) {
        // The first pass leaves the fingertip's curvature behind, as an offset.
        map = withoutOutliers(withoutTrend(median(map), surroundings));
    }
    map = softened(withoutTrend(map, surroundings));
    map = map.filledWith([&](std::int64_t x, std::int64_t y) {
        return std::isnan(lineAt(x, y)[EnFaceBand]) ? NAN : std::isnan(map.at(x, y)) ? 0 : map.at(x, y);
    });
    return Array::from(map.values).reshaped({shape.height, shape.width});
}

} // namespace warpscope::fingerprint
