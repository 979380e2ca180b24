#include "compute/fingerprint/skin/prints.h"

#include "compute/fingerprint/skin/surfaces.h"

namespace warpscope::fingerprint {
namespace {

// The mean product of two maps around 0, from some of their places.
double covariance(const Map& first, const Map& second) {
    double sum = 0;
    double count = 0;
    for (std::size_t i = 0, step = first.values.size() / 30'000 | 1; i < first.values.size(); i += step) {
        if (const double product = double{first.values[i]} * second.values[i]; !std::isnan(product)) {
            sum += product;
            ++count;
        }
    }
    return count > 0 ? sum / count : 0;
}

/// One sign of ridges: a layer's height, or its brightness.
struct Cue {
    Map smooth;
    double deviation = 0;
    /// The ratio of signal to noise. Ridges survive a slight blur, and speckle does not.
    double quality = 0;

    Cue(const Map& detail, const PrintOptions& options)
        : smooth(blurred(detail, options.blurLines, options.blurFrames)),
          deviation(std::sqrt(covariance(smooth, smooth))) {
        if (deviation < 1e-20)
            return;
        const bool isBlurred = options.blurLines >= 0.7 && options.blurFrames >= 0.7;
        const double kept =
            isBlurred ? covariance(smooth, detail) : covariance(blurred(detail, 0.7, 0.7), detail);
        const double signal = std::clamp((kept / covariance(detail, detail) - 0.35) / 0.55, 0.02, 0.9);
        quality = signal / (1 - signal);
    }
};

Map ridgesOf(const Array& findings, LineFinding depth, LineFinding band, const PrintOptions& options) {
    const auto detailOf = [&](const Map& map) {
        return withoutTrend(map, options.surroundingLines, options.surroundingFrames);
    };
    // Each filter has a serial part, which the other cue's filters hide.
    std::optional<Cue> cues[2];
    parallelFor(2, 1, [&](std::int64_t first, std::int64_t last) {
        for (std::int64_t i = first; i < last; ++i) {
            const Map detail = withoutOutliers(detailOf(mapOf(findings, i == 0 ? depth : band)));
            // The first pass leaves the fingertip's curvature behind, as an offset.
            cues[i].emplace(i == 0 ? detailOf(detail) : detail, options);
        }
    });
    Cue& relief = *cues[0];
    // So small a relief is rounding, or an effect of the brightness.
    if (relief.deviation < 0.4)
        relief.quality = relief.deviation = 0;
    const Cue& brightness = *cues[1];
    const double upward = options.depthRunsUp ? 1 : -1;
    const double scale = relief.deviation * brightness.deviation;
    double correlation = scale > 0 ? upward * covariance(relief.smooth, brightness.smooth) / scale : 0;
    // A ridge that is pressed against glass reflects less than the valley beside it.
    const double sign = correlation < -0.15 ? -1 : 1;
    correlation *= sign;
    const double total = std::sqrt(relief.quality * relief.quality + brightness.quality * brightness.quality +
                                   2 * correlation * relief.quality * brightness.quality);
    const auto weightOf = [&](const Cue& cue) {
        return cue.quality > 0 ? cue.quality / (cue.deviation * total) : 0;
    };
    return relief.smooth.filledWith([&, perBin = upward * weightOf(relief),
                                     perLevel = sign * weightOf(brightness)](std::int64_t x, std::int64_t y) {
        return static_cast<float>(perBin * relief.smooth.at(x, y) + perLevel * brightness.smooth.at(x, y));
    });
}

} // namespace

Array developPrint(const Array& findings, Print print, const PrintOptions& options) {
    const Map map = print == Print::Surface ? ridgesOf(findings, SurfaceDepth, SurfaceBand, options)
                    : print == Print::Internal
                        ? ridgesOf(findings, JunctionDepth, JunctionBand, options)
                        : blurred(withoutTrend(mapOf(findings, PoreBand), options.surroundingLines,
                                               options.surroundingFrames),
                                  options.blurLines, options.blurFrames);
    return map
        .filledWith([&, all = findings.data<float>()](std::int64_t x, std::int64_t y) {
            const bool wasProcessed = !std::isnan(all[(y * map.width + x) * FindingsPerLine + EnFaceBand]);
            return !wasProcessed ? NAN : std::isnan(map.at(x, y)) ? 0 : map.at(x, y);
        })
        .toArray();
}

Array developEnFace(const Array& findings) {
    const Map band = mapOf(findings, EnFaceBand);
    return band
        .filledWith([&](std::int64_t x, std::int64_t y) {
            const float sides =
                band.at(std::max<std::int64_t>(x - 1, 0), y) + band.at(std::min(x + 1, band.width - 1), y);
            return sides / 4 + band.at(x, y) / 2;
        })
        .toArray();
}

} // namespace warpscope::fingerprint
