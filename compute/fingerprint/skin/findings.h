#pragma once

#include "compute/fingerprint/skin/layer_paths.h"

namespace warpscope::fingerprint {

/// Interpolates the columns' paths, and measures the bands in the B-scan's own values.
struct ReportLine {
    static constexpr const char* name = "report lines";

    template <typename Team>
    WARPSCOPE_HD static void run(const SearchFrame& frame, int line, int* /*scratch*/) {
        const int column = line / frame.linesPerColumn;
        const ColumnState& own = frame.columnStates[column];
        const float place = static_cast<float>(2 * (line % frame.linesPerColumn) + 1 - frame.linesPerColumn) /
                            static_cast<float>(2 * frame.linesPerColumn);
        const ColumnState& next =
            frame.columnStates[clamped(column + (place < 0 ? -1 : 1), 0, frame.columns - 1)];
        const auto between = [&](float here, float there) { return here + fabsf(place) * (there - here); };
        const float surface = between(own.refinedSurface, next.refinedSurface);
        // The filter also favours brightness, so its path runs just under an edge, and just above a thin
        // line.
        const int edgeOffset = frame.state->junctionIsThin ? -1 : 2;
        const float junction =
            between(static_cast<float>(own.junction), static_cast<float>(next.junction)) - edgeOffset;
        const bool hasSkin = frame.state->hasSkin && own.hasSkin;
        const bool hasJunction =
            hasSkin && frame.state->hasJunction && PermittedStates(frame, own).has(frame.path[column]);

        const float* values = frame.bscan + std::int64_t{line} * frame.depths;
        const auto band = [&](int first, int end) {
            first = clamped(first, 0, frame.depths - 1);
            const int count = clamped(end - first, 1, frame.depths - first);
            return meanOf<Team>(
                values + lesser(frame.storedDepth(first), frame.storedDepth(first + count - 1)), count);
        };
        const auto stored = [&](float depth) {
            return frame.options.orientation.depthRunsUp ? static_cast<float>(frame.depths - 1) - depth
                                                         : depth;
        };
        const int top = static_cast<int>(rintf(surface));
        const int bottom = static_cast<int>(rintf(junction)) + edgeOffset;
        const int inset = (bottom - top) / 5;
        const int slab = lesser(frame.options.enFaceTop, frame.depths - 1);
        const float sign = frame.options.orientation.isInverted ? -1 : 1;
        float found[FindingsPerLine];
        found[SurfaceDepth] = hasSkin ? stored(surface) : NAN;
        found[JunctionDepth] = hasJunction ? stored(junction) : NAN;
        found[GlassDepth] =
            frame.state->glassFaces > 0 ? stored(glassDepthAt(frame, lowerFace(frame), column)) : NAN;
        found[Confidence] =
            hasSkin ? clamped(lesser(own.surfaceEvidence, own.junctionEvidence) / 3, 0.05F, 1.0F) : 0;
        found[SurfaceBand] = hasSkin ? sign * band(top - 1, top + 2) : NAN;
        found[JunctionBand] = hasJunction ? sign * band(bottom, bottom + 12) : NAN;
        found[PoreBand] = hasJunction ? sign * band(top + inset, bottom - inset) : NAN;
        found[EnFaceBand] =
            meanOf<Team>(values + slab, lesser(frame.options.enFaceThickness, frame.depths - slab));
        Team::forEach(1, [&](int) {
            for (int finding = 0; finding < FindingsPerLine; ++finding)
                frame.findings[std::int64_t{line} * FindingsPerLine + finding] = found[finding];
        });
    }

private:
    // Silence is −∞ decibels, and counts as 0.
    template <typename Team>
    WARPSCOPE_HD static float meanOf(const float* values, int count) {
        return Team::floatSum(count, [&](int i) { return fabsf(values[i]) < 1e30F ? values[i] : 0; }) /
               static_cast<float>(count);
    }
};

} // namespace warpscope::fingerprint
