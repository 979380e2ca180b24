#include "compute/core/histogram.h"

#include <cmath>
#include <numeric>

namespace warpscope {
namespace {

constexpr int mostBins = 256;

// Calls `use(channel, value)` for all but alpha.
template <typename Use>
void forEachValue(const Picture& dense, const Use& use) {
    const int channels = dense.grid.channels;
    visitElementType(dense.values.type(), [&]<typename T>(T) {
        const T* values = dense.values.data<T>();
        for (int channel = 0; channel < (channels < 3 ? 1 : 3); ++channel) {
            for (std::int64_t i = channel; i < dense.values.count(); i += channels)
                use(channel, dense.second.isNull() ? static_cast<double>(values[i]) : shownValue(dense, i));
        }
    });
}

} // namespace

double shownValue(const Picture& picture, std::int64_t index) {
    return picture.values.at(index) +
           (picture.second.isNull() ? 0 : picture.secondWeight * picture.second.at(index));
}

double Histogram::quantile(double below) const {
    std::vector<std::int64_t> sums(bins.front().size());
    for (const std::vector<std::int64_t>& channel : bins)
        std::ranges::transform(sums, channel, sums.begin(), std::plus());
    std::partial_sum(sums.begin(), sums.end(), sums.begin());
    const auto bin = std::ranges::lower_bound(sums, std::max(0.5, below * static_cast<double>(sums.back()))) -
                     sums.begin();
    return std::clamp(
        std::lerp(span.low, span.high, (static_cast<double>(bin) + 0.5) / static_cast<double>(sums.size())),
        range.low, range.high);
}

Histogram histogramOf(const Picture& picture, int longestSide) {
    const Picture thinned = picture.reducedTo(longestSide);
    const Picture dense = thinned.excerpt({0, 0, thinned.grid.width, thinned.grid.height});
    const double least = picture.shading == Shading::Escape ? 0 : -HUGE_VAL;
    Histogram histogram{.range = {HUGE_VAL, -HUGE_VAL},
                        .share = 1.0 * dense.grid.width * dense.grid.height / picture.grid.width /
                                 picture.grid.height};
    ValueRange& range = histogram.range;
    bool whole = true;
    forEachValue(dense, [&](int, double value) {
        if (!std::isfinite(value)) {
            ++(value > 0 ? histogram.plusInfinities : value < 0 ? histogram.minusInfinities : histogram.nans);
        } else if (value >= least) {
            range = {std::min(range.low, value), std::max(range.high, value)};
            whole = whole && std::abs(value) < 1e15 &&
                    value == static_cast<double>(static_cast<std::int64_t>(value));
        }
    });
    if (range.low > range.high)
        range = {};
    // Each bin covers the same number of integers, or the bars would alternate in height.
    const double perBin = std::ceil((range.high - range.low + 1) / mostBins);
    const int count = whole ? static_cast<int>(std::ceil((range.high - range.low + 1) / perBin)) : mostBins;
    histogram.span = whole ? ValueRange{range.low - 0.5, range.low - 0.5 + count * perBin} : range;
    histogram.bins.assign(dense.grid.channels < 3 ? 1 : 3, std::vector<std::int64_t>(count));
    // Halved first, because high − low can overflow a double.
    const double scale = count / (histogram.span.high / 2 - histogram.span.low / 2);
    forEachValue(dense, [&](int channel, double value) {
        const double bin = (value / 2 - histogram.span.low / 2) * scale;
        if (std::isfinite(value) && value >= least)
            ++histogram.bins[channel][bin > 0 ? static_cast<int>(std::min<double>(bin, count - 1)) : 0];
    });
    return histogram;
}

} // namespace warpscope
