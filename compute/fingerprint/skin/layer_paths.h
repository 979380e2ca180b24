#pragma once

#include "compute/fingerprint/skin/cover_glass.h"

// The paths of the two layers. The filters' weights were fitted to real scans and to simulations together, as
// docs/fingerprint-layers.md describes.
namespace warpscope::fingerprint {

/// The mean of `valueOf` over the columns within `radius`, as far as the frame has them.
template <typename ValueOf>
WARPSCOPE_HD float meanAround(const SearchFrame& frame, int column, int radius, const ValueOf& valueOf) {
    const int first = greater(column - radius, 0);
    const int end = lesser(column + radius + 1, frame.columns);
    float sum = 0;
    for (int other = first; other < end; ++other)
        sum += valueOf(frame.columnStates[other]);
    return sum / static_cast<float>(end - first);
}

/// The surface is a thin bright line (a ridge filter), with air above it.
struct ScoreSurface {
    static constexpr const char* name = "score surface";

    template <typename Team>
    WARPSCOPE_HD static void run(const SearchFrame& frame, int column, int* scratch) {
        // Smoothing would blur a thin line that is steep.
        const ColumnLevels levels(frame, column, 3, frame.isCoarse ? 0 : 1);
        const int faces = frame.state->glassFaces;
        const int lower = lowerFace(frame);
        const GlassEraser withoutUpper(frame, levels, column, 1 - lower, faces == 2);
        const GlassEraser withoutLower(frame, levels, column, lower, faces > 0);
        std::int16_t* scores = frame.scores + column * frame.depths;

        // The glass keeps a low score. The path stays on it only where no skin shows just beneath it.
        const float weight = 0.25F * contactAt(frame, column);
        BoxFilter box = BoxFilter::over<Team>(frame, 0, frame.depths, scratch, [&](int depth) {
            return withoutUpper(depth, levels.withEchoesAt(depth));
        });
        Team::forEach(frame.depths, [&](int z) {
            const float airGap = greater(box.mean<16, 22>(z) - box.mean<4, 8>(z), 0.0F);
            scores[z] = scoreOf(weight * (box.mean<-1, 2>(z) - box.mean<-9, -3>(z)) - 0.5F * airGap);
        });
        if (faces > 0) {
            box = BoxFilter::over<Team>(frame, 0, frame.depths, scratch, [&](int depth) {
                return withoutLower(depth, withoutUpper(depth, levels.withEchoesAt(depth)));
            });
        }
        // With the surface erased as glass, the top of the dermis must not take its place.
        const float againstDermis = faces > 0 ? 0.3F : 0;
        Team::forEach(frame.depths, [&](int z) {
            const float above = box.mean<-40, -10>(z) - noiseLevel;
            const float below = box.mean<5, 15>(z) - noiseLevel;
            const float ridge = box.mean<-1, 2>(z) - 0.3F * box.mean<-9, -3>(z) - 0.7F * box.mean<5, 15>(z);
            scores[z] = greater(scores[z], scoreOf(ridge - above - againstDermis * below));
        });

        // Of two clear lines the upper is the surface, even if the junction is a brighter one.
        Team::forEach(frame.depths, [&](int z) { scratch[z] = scores[z]; });
        Team::scan(scratch, frame.depths, [](int earlier, int own) { return greater(earlier, own); });
        constexpr int gap = 20;
        Team::forEach(frame.depths - gap, [&](int z) {
            scores[z + gap] =
                static_cast<std::int16_t>(scores[z + gap] - greater(scratch[z] - scoreOf(2.25F), 0));
        });
    }
};

struct FollowSurface {
    static constexpr const char* name = "follow surface";

    template <typename Team>
    WARPSCOPE_HD static void run(const SearchFrame& frame) {
        // The more columns a ridge has, the stiffer the path may be.
        const int columns = lesser(frame.columns, 600);
        Team::viterbi({frame.scores, frame.moves, frame.path, frame.columns, frame.depths,
                       divideRoundingUp(columns, 60), divideRoundingUp(columns, 200)});
        Team::forEach(frame.columns, [&](int column) {
            ColumnState& state = frame.columnStates[column];
            state.surface = frame.path[column];
            state.refinedSurface = static_cast<float>(state.surface) + peakOffset(frame, column);
            state.smoothSurface = smoothed(frame, column);
        });
    }

private:
    // The top of a parabola through three scores.
    WARPSCOPE_HD static float peakOffset(const SearchFrame& frame, int column) {
        const int z = frame.path[column];
        if (z == 0 || z == frame.depths - 1)
            return 0;
        const std::int16_t* score = frame.scores + column * frame.depths + z;
        const int bend = 2 * score[0] - score[-1] - score[1];
        return bend > 0 ? clamped(static_cast<float>(score[1] - score[-1]) / (2.0F * bend), -0.5F, 0.5F) : 0;
    }

    // A moving average over a few ridges. The path is continued by point reflection, which keeps its slope.
    WARPSCOPE_HD static int smoothed(const SearchFrame& frame, int column) {
        const int last = frame.columns - 1;
        const int radius = lesser(16, last);
        int sum = 0;
        for (int other = column - radius; other <= column + radius; ++other) {
            const int edge = clamped(other, 0, last);
            sum += 2 * frame.path[edge] - frame.path[2 * edge - other];
        }
        return (sum + radius) / (2 * radius + 1);
    }
};

/// Filters over the junction's states. Levels are capped, so that a sweat duct outweighs no dermis.
template <typename Team>
WARPSCOPE_HD BoxFilter beneathSurface(const SearchFrame& frame, int column, int* scratch) {
    const ColumnLevels levels(frame, column, 0);
    const auto levelAt = [&, streaks = frame.streaks, steadyStreaks = frame.steadyStreaks](int depth) {
        const int level = levels.at(depth);
        // More of a steady streak is removed where it is all that shows, and less where tissue outshines it.
        const int steady = steadyStreaks[depth];
        const int hidden = clamped(steady + 3 * unitsPerOctave / 2 - level, 0, unitsPerOctave);
        const int removed = hidden * greater(steady - 3 * unitsPerOctave / 2, 0) / unitsPerOctave;
        const int half = streaks[depth] / 2;
        return lesser(level - (steady > 0 ? (removed + half) / 2 : half), 5 * unitsPerOctave);
    };
    return BoxFilter::over<Team>(frame, frame.columnStates[column].smoothSurface + frame.firstOffset,
                                 frame.offsets, scratch, levelAt);
}

/// The states that lie inside the B-scan, and at a permitted distance from the surface.
class PermittedStates {
public:
    WARPSCOPE_HD PermittedStates(const SearchFrame& frame, const ColumnState& column)
        : m_first(column.surface + frame.options.thinnest - column.smoothSurface - frame.firstOffset),
          m_last(lesser(column.surface + frame.options.thickest, frame.depths - 1) - column.smoothSurface -
                 frame.firstOffset) {}

    WARPSCOPE_HD bool has(int state) const { return lesser(state - m_first, m_last - state) >= 0; }

private:
    int m_first;
    int m_last;
};

/// How strongly the level rises at each distance beneath the surface.
struct MeasureRise {
    static constexpr const char* name = "measure rise";

    template <typename Team>
    WARPSCOPE_HD static void run(const SearchFrame& frame, int sample, int* scratch) {
        const int column = sample * frame.sampleStep;
        const BoxFilter box = beneathSurface<Team>(frame, column, scratch);
        const PermittedStates permitted(frame, frame.columnStates[column]);
        std::int16_t* scores = frame.scores + sample * frame.offsets;
        Team::forEach(frame.offsets, [&](int i) {
            const float rise = greater(1.15F * box.mean<0, 8>(i) - box.mean<-8, 0>(i), 0.0F);
            scores[i] = scoreOf(permitted.has(i) ? rise : 0);
        });
    }
};

/// The epidermis is about equally thick across a frame.
struct EstimateThickness {
    static constexpr const char* name = "estimate thickness";

    template <typename Team>
    WARPSCOPE_HD static void run(const SearchFrame& frame) {
        Team::forEach(frame.offsets, [&](int i) {
            int sum = 0;
            for (int sample = 0; sample < frame.sampledColumns; ++sample)
                sum += frame.scores[sample * frame.offsets + i];
            frame.profile[i] = sum;
        });
        const int best = Team::firstLargest(frame.offsets, [&](int i) {
            int sum = 0;
            for (int other = greater(i - 4, 0); other < lesser(i + 5, frame.offsets); ++other)
                sum += frame.profile[other];
            return sum;
        });
        const int thickness = greater(frame.firstOffset + best, frame.options.thinnest);
        Team::forEach(1, [&](int) { frame.state->thickness = thickness; });
        Team::forEach(frame.columns, [&](int column) {
            ColumnState& state = frame.columnStates[column];
            const int top = state.smoothSurface + thickness;
            state.dermis = lesser(ColumnLevels(frame, column, 2).mean(top, top + 24), 5.0F);
        });
    }
};

/// The junction is a rise in level (a gradient filter), near the depth at which it is expected.
struct ScoreJunction {
    static constexpr const char* name = "score junction";

    template <typename Team>
    WARPSCOPE_HD static void run(const SearchFrame& frame, int column, int* scratch) {
        const ColumnState own = frame.columnStates[column];
        const auto dermis = [](const ColumnState& state) { return state.dermis; };
        const float darkness = meanAround(frame, column, 10, dermis) - meanAround(frame, column, 1, dermis);
        // Between two papillae the junction dips, and it is too dark to see. So darkness pulls it down.
        const float pull = 1 + 4 * darkness;
        const int usual = frame.state->thickness - frame.firstOffset;
        const float perBin = 1.0F / static_cast<float>(frame.state->thickness);
        const PermittedStates permitted(frame, own);
        const BoxFilter box = beneathSurface<Team>(frame, column, scratch);
        std::int16_t* scores = frame.scores + column * frame.offsets;
        Team::forEach(frame.offsets, [&](int i) {
            const float rise = 0.5F * box.mean<0, 4>(i) + 0.6F * box.mean<0, 8>(i) +
                               0.25F * box.mean<0, 24>(i) - 0.5F * (box.mean<-8, 0>(i) + box.mean<-16, 0>(i));
            const float excess = static_cast<float>(i - usual) * perBin;
            const float near = clamped(excess, -0.75F, 0.75F);
            const float score = rise + near * (pull - near) - lesser(fabsf(excess - near), 1.0F);
            scores[i] = scoreOf(permitted.has(i) ? score : -20);
        });
    }
};

struct FollowJunction {
    static constexpr const char* name = "follow junction";

    template <typename Team>
    WARPSCOPE_HD static void run(const SearchFrame& frame) {
        Team::viterbi(
            {frame.scores, frame.moves, frame.path, frame.columns, frame.offsets, 0, frame.isCoarse ? 1 : 2});
        Team::forEach(frame.columns, [&](int column) {
            ColumnState& state = frame.columnStates[column];
            state.junction = state.smoothSurface + frame.firstOffset + frame.path[column];
        });
    }
};

} // namespace warpscope::fingerprint
