#pragma once

#include "compute/fingerprint/skin/search_frame.h"

// The search's first stages, which normalise the B-scan, and the filters that the later ones apply to it.
namespace warpscope::fingerprint {

/// The mean level of noise, in octaves.
inline constexpr float noiseLevel = 0.8F;
inline constexpr int unitsPerOctave = 64;

/// Turns the values of a column's lines into levels, and averages them.
struct NormaliseColumn {
    static constexpr const char* name = "normalise levels";

    template <typename Team>
    WARPSCOPE_HD static void run(const SearchFrame& frame, int column, int* sums) {
        float starts[octaves];
        float slopes[octaves];
        for (int octave = 0; octave < octaves; ++octave) {
            starts[octave] = frame.state->quantiles[octave];
            slopes[octave] = 16 / greater(frame.state->quantiles[octave + 1] - starts[octave], 1e-29F);
        }
        const int first = column * frame.linesPerColumn;
        const int count = lesser(frame.linesPerColumn, frame.lines - first);
        Team::forEach(frame.depths, [&](int depth) { sums[depth] = 0; });
        for (int line = first; line < first + count; ++line) {
            const float* values = frame.bscan + std::int64_t{line} * frame.depths;
            Team::forEach(frame.depths, [&](int depth) {
                const float value = frame.echo(values[depth]);
                float level = 0.5F;
                for (int octave = 0; octave < octaves; ++octave)
                    level += clamped((value - starts[octave]) * slopes[octave], 0.0F, 16.0F);
                sums[depth] += static_cast<int>(level);
            });
        }
        // The depths at zero delay, which may be at either end, show the light source and not the sample.
        constexpr int blind = 4;
        Team::forEach(blind, [&](int depth) {
            sums[depth] = sums[2 * blind - 1 - depth];
            sums[frame.depths - 1 - depth] = sums[frame.depths - 2 * blind + depth];
        });
        std::uint8_t* levels = frame.levels + column * frame.depths;
        const float share = 1.0F / static_cast<float>(count);
        Team::forEach(frame.depths, [&](int depth) {
            levels[depth] = static_cast<std::uint8_t>(
                static_cast<int>(static_cast<float>(sums[frame.storedDepth(depth)]) * share));
        });
    }
};

/// A streak or a flat artefact is bright in every part of the frame, which skin seldom is at one depth.
struct MeasureStreaks {
    static constexpr const char* name = "measure streaks";
    static constexpr int depthsPerItem = 32;

    template <typename Team>
    WARPSCOPE_HD static void run(const SearchFrame& frame, int item, int* /*scratch*/) {
        const int first = item * depthsPerItem;
        const int parts = lesser(16, frame.columns);
        // Speckle changes by about three times this from one column to the next.
        const float steadyChange = 6.4F / sqrtf(static_cast<float>(frame.linesPerColumn));
        Team::forEach(lesser(depthsPerItem, frame.depths - first), [&](int i) {
            int dimmest = octaves * unitsPerOctave;
            int steadyParts = 0;
            for (int part = 0; part < parts; ++part) {
                const int from = part * frame.columns / parts;
                const int count = (part + 1) * frame.columns / parts - from;
                const std::uint8_t* levels = frame.levels + from * frame.depths + first + i;
                int sum = levels[0];
                int roughness = 0;
                for (int column = 1; column < count; ++column) {
                    const int change = levels[column * frame.depths] - levels[(column - 1) * frame.depths];
                    sum += levels[column * frame.depths];
                    roughness += greater(change, -change);
                }
                dimmest = lesser(dimmest, 4 * sum / count);
                steadyParts +=
                    static_cast<float>(roughness) < steadyChange * static_cast<float>(count - 1) ? 1 : 0;
            }
            frame.streaks[first + i] = greater(dimmest - unitsPerOctave, 0);
            frame.steadyStreaks[first + i] = steadyParts >= 2 ? dimmest : 0;
        });
    }
};

/// A column's levels, smoothed with its two neighbours unless `reach` is 0, less a part of the streaks.
class ColumnLevels {
public:
    /// A finger that lies flat looks partly like a streak, so streaks are never removed entirely.
    WARPSCOPE_HD ColumnLevels(const SearchFrame& frame, int column, int quartersOfStreaks, int reach = 1)
        : m_before(frame.levels + greater(column - reach, 0) * frame.depths),
          m_own(frame.levels + column * frame.depths),
          m_after(frame.levels + lesser(column + reach, frame.columns - 1) * frame.depths),
          m_streaks(frame.streaks), m_steadyStreaks(frame.steadyStreaks), m_quarters(quartersOfStreaks),
          m_depths(frame.depths) {}

    /// In unitsPerOctave.
    WARPSCOPE_HD int at(int depth) const {
        return m_before[depth] + 2 * m_own[depth] + m_after[depth] - (m_quarters * m_streaks[depth] >> 2);
    }

    /// The same, but an echo that outshines a steady streak keeps its whole level.
    WARPSCOPE_HD int withEchoesAt(int depth) const {
        const int level = at(depth);
        const int removed = m_quarters * m_streaks[depth] >> 2;
        const int steady = m_steadyStreaks[depth];
        const int lead = clamped(level + removed - steady - unitsPerOctave, 0, unitsPerOctave);
        return level + (steady > 0 ? removed * lead / unitsPerOctave : 0);
    }

    /// In octaves, over the depths [first, end). The B-scan is mirrored at its ends, so they are no edges.
    WARPSCOPE_HD float mean(int first, int end) const {
        int sum = 0;
        for (int depth = first; depth < end; ++depth)
            sum += at(clamped(depth < m_depths ? greater(depth, -depth) : 2 * m_depths - 1 - depth, 0,
                              m_depths - 1));
        return static_cast<float>(sum) / static_cast<float>((end - first) * unitsPerOctave);
    }

private:
    const std::uint8_t* m_before;
    const std::uint8_t* m_own;
    const std::uint8_t* m_after;
    const int* m_streaks;
    const int* m_steadyStreaks;
    int m_quarters;
    int m_depths;
};

/// Box filters along a column, from prefix sums.
class BoxFilter {
public:
    /// Serves `count` depths from `first`, which may lie outside the B-scan. There is noise there.
    template <typename Team, typename LevelAt>
    WARPSCOPE_HD static BoxFilter over(const SearchFrame& frame, int first, int count, int* sums,
                                       const LevelAt& levelAt) {
        const int top = first - LayerJob::filterReach;
        const int total = count + 2 * LayerJob::filterReach;
        const int above = clamped(-top, 0, total);
        const int inside = clamped(frame.depths - top, above, total) - above;
        Team::forEach(total + 1, [&](int i) { sums[i] = static_cast<int>(noiseLevel * unitsPerOctave); });
        Team::forEach(inside, [&](int i) { sums[1 + above + i] = levelAt(top + above + i); });
        Team::scan(sums, total + 1, [](int earlier, int own) { return earlier + own; });
        return BoxFilter(sums + LayerJob::filterReach);
    }

    /// The mean level in octaves over [i + from, i + to), where i counts from the first depth.
    template <int from, int to>
    WARPSCOPE_HD float mean(int i) const {
        static_assert(from >= -LayerJob::filterReach && to <= LayerJob::filterReach);
        return static_cast<float>(m_sums[i + to] - m_sums[i + from]) *
               (1.0F / ((to - from) * unitsPerOctave));
    }

private:
    WARPSCOPE_HD explicit BoxFilter(const int* sums) : m_sums(sums) {}

    const int* m_sums;
};

} // namespace warpscope::fingerprint
