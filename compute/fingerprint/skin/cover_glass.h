#pragma once

#include "compute/fingerprint/skin/levels.h"
#include "compute/fingerprint/skin/viterbi.h"

// A cover glass is a thin bright line that follows a smooth curve across the whole frame. Skin has ridges.
namespace warpscope::fingerprint {

inline constexpr int glassHalfWidth = 3;

WARPSCOPE_HD float positionOf(const SearchFrame& frame, int column) {
    return static_cast<float>(2 * column + 1 - frame.columns) / static_cast<float>(frame.columns);
}

WARPSCOPE_HD float glassDepthAt(const SearchFrame& frame, int face, int column) {
    const float* cubic = frame.state->glass[face];
    const float x = positionOf(frame, column);
    const float depth = cubic[0] + x * (cubic[1] + x * (cubic[2] + x * cubic[3]));
    return depth > 0 ? lesser(depth, static_cast<float>(frame.depths - 1)) : 0;
}

WARPSCOPE_HD int glassBinAt(const SearchFrame& frame, int face, int column) {
    return static_cast<int>(rintf(glassDepthAt(frame, face, column)));
}

/// The face that the finger can touch. The frame must have one.
WARPSCOPE_HD int lowerFace(const SearchFrame& frame) {
    return frame.state->glassFaces == 2 && frame.state->glass[1][0] > frame.state->glass[0][0] ? 1 : 0;
}

/// Dims one face of the glass to the level beside it. So skin that is pressed against it stays bright.
class GlassEraser {
public:
    WARPSCOPE_HD GlassEraser(const SearchFrame& frame, const ColumnLevels& levels, int column, int face,
                             bool exists) {
        if (!exists)
            return;
        m_bin = glassBinAt(frame, face, column);
        const float beside = greater(levels.mean(m_bin - 14, m_bin - 6), levels.mean(m_bin + 4, m_bin + 7));
        m_ceiling = static_cast<int>(beside * unitsPerOctave);
    }

    WARPSCOPE_HD int operator()(int depth, int level) const {
        const bool isOnGlass = static_cast<unsigned>(depth - m_bin + glassHalfWidth) <= 2U * glassHalfWidth;
        return lesser(level, isOnGlass ? m_ceiling : level);
    }

private:
    int m_bin = -2 * glassHalfWidth;
    int m_ceiling = 0;
};

WARPSCOPE_HD bool looksForFace(const SearchFrame& frame, int face) {
    constexpr int fewestColumns = 16;
    return frame.options.looksForGlass && frame.columns >= fewestColumns &&
           (face == 0 || frame.state->glassFaces > 0);
}

template <int face>
struct ScoreGlass {
    static constexpr const char* name = "score glass";

    template <typename Team>
    WARPSCOPE_HD static void run(const SearchFrame& frame, int sample, int* scratch) {
        if (!looksForFace(frame, face))
            return;
        const int column = sample * frame.sampleStep;
        const ColumnLevels levels(frame, column, 3);
        const GlassEraser erased(frame, levels, column, 0, face > 0);
        const BoxFilter box = BoxFilter::over<Team>(
            frame, 0, frame.depths, scratch, [&](int depth) { return erased(depth, levels.at(depth)); });
        std::int16_t* scores = frame.scores + sample * frame.depths;
        Team::forEach(frame.depths, [&](int z) {
            // The top of the dermis is bright in both lower boxes. Skin under the glass is thin, and fills
            // only one.
            const float below = lesser(box.mean<4, 10>(z), box.mean<16, 22>(z));
            const float line = box.mean<-1, 2>(z) - greater(box.mean<-8, -3>(z), below);
            scores[z] = scoreOf(lesser(line, 6.0F));
        });
    }
};

/// Follows the best line, fits a cubic to it, and accepts that if the line is there nearly everywhere.
template <int face>
struct FitGlass {
    static constexpr const char* name = "fit glass";

    template <typename Team>
    WARPSCOPE_HD static void run(const SearchFrame& frame) {
        const bool isWanted = looksForFace(frame, face);
        Team::forEach(face == 0 ? 1 : 0, [&](int) { frame.state->glassFaces = 0; });
        if (!isWanted)
            return;
        const int samples = frame.sampledColumns;
        Team::viterbi({frame.scores, frame.moves, frame.path, samples, frame.depths, 20, 30});
        // Each round leaves out the columns that lie far from the last fit, such as the skin's valleys.
        fit<Team>(frame, 0);
        for (int tolerance = 8; tolerance >= 2; tolerance /= 2)
            fit<Team>(frame, tolerance);
        const int present = Team::sum(samples, [&](int sample) {
            const int bin = glassBinAt(frame, face, sample * frame.sampleStep);
            return frame.scores[sample * frame.depths + bin] > scoreOf(1) ? 1 : 0;
        });
        Team::forEach(1, [&](int) { frame.state->glassFaces = face + (5 * present >= 4 * samples ? 1 : 0); });
    }

private:
    template <typename Team>
    WARPSCOPE_HD static void fit(const SearchFrame& frame, int tolerance) {
        constexpr int powers = 7;
        Team::forEach(powers + 4, [&](int moment) {
            float sum = 0;
            for (int sample = 0; sample < frame.sampledColumns; ++sample) {
                const int column = sample * frame.sampleStep;
                const auto depth = static_cast<float>(frame.path[sample]);
                const bool isFar =
                    tolerance > 0 && fabsf(glassDepthAt(frame, face, column) - depth) > tolerance;
                // A small weight keeps the equations solvable even if every column is far.
                float term = (isFar ? 1e-4F : 1) * (moment < powers ? 1 : depth);
                const float x = positionOf(frame, column);
                for (int power = 0; power < powers - 1; ++power)
                    term *= power < moment % powers ? x : 1;
                sum += term;
            }
            frame.state->moments[moment] = sum;
        });
        Team::forEach(1, [&](int) { solve(frame.state->moments, frame.state->glass[face]); });
    }

    // Gauss-Jordan elimination of the normal equations, which need no pivoting.
    WARPSCOPE_HD static void solve(const float* moments, float* cubic) {
        float rows[4][5];
        for (int row = 0; row < 4; ++row) {
            for (int i = 0; i < 5; ++i)
                rows[row][i] = moments[i < 4 ? row + i : 7 + row];
        }
        for (int pivot = 0; pivot < 4; ++pivot) {
            for (int row = 0; row < 4; ++row) {
                const float factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
                for (int i = 0; i < 5; ++i)
                    rows[row][i] -= factor * rows[pivot][i];
            }
        }
        for (int row = 0; row < 4; ++row)
            cubic[row] = rows[row][4] / rows[row][row];
    }
};

/// How much brighter it is just under the glass than above it, in octaves. The frame must have a glass.
WARPSCOPE_HD float tissueUnderGlass(const SearchFrame& frame, int column) {
    const int bin = glassBinAt(frame, lowerFace(frame), column);
    const ColumnLevels levels(frame, column, 0);
    return levels.mean(bin + 4, bin + 36) - levels.mean(bin - 26, bin - 10);
}

struct MeasureContact {
    static constexpr const char* name = "measure contact";

    template <typename Team>
    WARPSCOPE_HD static void run(const SearchFrame& frame) {
        if (frame.state->glassFaces == 0)
            return;
        const auto tissueAt = [&](int sample) { return tissueUnderGlass(frame, sample * frame.sampleStep); };
        const int best = Team::firstLargest(frame.sampledColumns,
                                            [&](int sample) { return int{scoreOf(tissueAt(sample))}; });
        Team::forEach(1, [&](int) { frame.state->mostTissue = tissueAt(best); });
    }
};

/// From 0 to 1: how well a finger could be touching the glass here. A dark epidermis looks like air, so this
/// counts only in a frame that shows tissue under the glass somewhere.
WARPSCOPE_HD float contactAt(const SearchFrame& frame, int column) {
    if (frame.state->glassFaces == 0 || frame.state->mostTissue < 1.5F)
        return 1;
    return clamped(tissueUnderGlass(frame, column) / (0.3F * frame.state->mostTissue), 0.0F, 1.0F);
}

} // namespace warpscope::fingerprint
