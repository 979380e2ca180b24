#include "app/scenes/fingerprint/skin_maps.h"

#include "app/model/colours.h"
#include "app/scenes/fingerprint/contrast.h"
#include "compute/fingerprint/skin/surfaces.h"

namespace warpscope {

namespace {

using namespace fingerprint;

QImage maskWithout(const Array& findings, LineFinding finding) {
    // No palette has this violet, so a gap cannot be taken for a valley.
    constexpr QRgb notFound = 0xff4a3a8c;
    QImage mask(static_cast<int>(findings.extent(1)), static_cast<int>(findings.extent(0)),
                QImage::Format_ARGB32_Premultiplied);
    if (mask.isNull())
        throw std::bad_alloc();
    const float* line = findings.data<float>();
    for (int frame = 0; frame < mask.height(); ++frame) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(mask.scanLine(frame)), mask.width())) {
            pixel = std::isnan(line[EnFaceBand]) ? theme::field.rgb()
                    : std::isnan(line[finding])  ? notFound
                                                 : 0;
            line += FindingsPerLine;
        }
    }
    return mask;
}

} // namespace

SkinMaps::SkinMaps(const Array& recordedFindings, const PrintOptions& options) {
    const Stopwatch stopwatch;
    twoWayShift = options.twoWayShift ? *options.twoWayShift : estimateTwoWayShift(recordedFindings);
    findings = joinFrames(recordedFindings, twoWayShift);
    const Map surface = mapOf(findings, SurfaceDepth);
    const Map junction = mapOf(findings, JunctionDepth);
    const auto distance = [&](std::int64_t x, std::int64_t y) {
        return std::abs(junction.at(x, y) - surface.at(x, y));
    };
    const std::function<Array()> makers[skinMapCount] = {
        [&] { return developPrint(findings, Print::Surface, options); },
        [&] { return developPrint(findings, Print::Internal, options); },
        [&] { return developPrint(findings, Print::Pores, options); },
        [&] { return developEnFace(findings); },
        [&] { return surface.toArray(); },
        [&] { return junction.toArray(); },
        [&] { return surface.filledWith(distance).toArray(); },
        [&] { return mapOf(findings, Confidence).toArray(); }};
    parallelFor(skinMapCount, 1, [&](std::int64_t first, std::int64_t last) {
        for (std::int64_t map = first; map < last; ++map) {
            values[map] = makers[map]();
            const bool hasSmallDetails = SkinMap(map) == SkinMap::Pores || SkinMap(map) == SkinMap::EnFace;
            ranges[map] = SkinMap(map) == SkinMap::Confidence
                              ? ValueRange{0, 1}
                              : usualRange(values[map], hasSmallDetails ? 0.003 : 0.015);
        }
    });
    summarise();
    developing = stopwatch.elapsed();
}

void SkinMaps::summarise() {
    std::int64_t linesUnderGlass = 0;
    const std::span<const float> all = findings.values<float>();
    for (const float* line = all.data(); line < all.data() + all.size(); line += FindingsPerLine) {
        if (std::isnan(line[EnFaceBand]))
            continue;
        ++processedLines;
        linesWithoutSkin += std::isnan(line[SurfaceDepth]);
        linesWithoutJunction += std::isnan(line[JunctionDepth]);
        linesUnderGlass += !std::isnan(line[GlassDepth]);
        confidence += line[Confidence];
    }
    hasGlass = 2 * linesUnderGlass > processedLines;
    confidence /= static_cast<double>(std::max<std::int64_t>(1, processedLines - linesWithoutSkin));
    thickness = usualRange((*this)[SkinMap::Thickness], 0.5).low;

    const bool hasGaps = processedLines < findings.count() / FindingsPerLine;
    m_unprocessed = hasGaps ? maskWithout(findings, EnFaceBand) : QImage();
    m_withoutSkin = linesWithoutSkin > 0 ? maskWithout(findings, SurfaceDepth) : m_unprocessed;
    m_withoutJunction =
        linesWithoutJunction > linesWithoutSkin ? maskWithout(findings, JunctionDepth) : m_withoutSkin;
}

QImage SkinMaps::maskOf(SkinMap map) const {
    const bool isOfSurface =
        map == SkinMap::Surface || map == SkinMap::SurfaceDepth || map == SkinMap::Confidence;
    return map == SkinMap::EnFace ? m_unprocessed : isOfSurface ? m_withoutSkin : m_withoutJunction;
}

} // namespace warpscope
