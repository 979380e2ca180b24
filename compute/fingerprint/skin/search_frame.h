#pragma once

#include "compute/core/host_device.h"
#include "compute/fingerprint/skin/layers.h"

#include <cmath>

// The sizes and the memory of one frame's layer search.
namespace warpscope::fingerprint {

template <typename T>
WARPSCOPE_HD constexpr T lesser(T first, T second) {
    return second < first ? second : first;
}

template <typename T>
WARPSCOPE_HD constexpr T greater(T first, T second) {
    return second > first ? second : first;
}

template <typename T>
WARPSCOPE_HD constexpr T clamped(T value, T low, T high) {
    return lesser(greater(value, low), high);
}

/// A level says how rare a value is in its frame: the brightest 1/2ⁿ of the values lie n octaves up. So no
/// rising grey scale, linear or logarithmic, changes the levels.
inline constexpr int octaves = 9;
inline constexpr int quantileSamples = 4096;

/// The position, in the sorted samples, of the value at which this octave starts.
WARPSCOPE_HD constexpr int rankOfOctave(int octave) {
    return octave == 0 ? quantileSamples / 16 : quantileSamples - (quantileSamples >> octave);
}

struct LayerJob {
    int lines = 0;
    int depths = 0;
    LayerOptions options;
    /// The search runs on columns of a few lines each, so that a ridge is about equally wide in any scan.
    int linesPerColumn = greater(1, (lines + 300) / 600);
    int columns = divideRoundingUp(lines, linesPerColumn);
    /// With few lines per ridge, the layers move several bins from one column to the next.
    bool isCoarse = columns < 400;
    /// What changes slowly across the frame is measured in every n-th column.
    int sampleStep = greater(1, columns / 96);
    int sampledColumns = divideRoundingUp(columns, sampleStep);
    /// The junction's path has one state for each depth below the smoothed surface.
    int firstOffset = options.thinnest - reliefBins;
    int offsets = clamped(options.thickest - options.thinnest + 1 + 2 * reliefBins, 1, depths);

    /// How far the surface may lie from its smoothed course.
    static constexpr int reliefBins = 12;
    /// The furthest that any filter reaches, up or down.
    static constexpr int filterReach = 40;

    /// The ints of scratch memory that a column's Team needs.
    WARPSCOPE_HD int scratchCount() const { return depths + 2 * filterReach + 1; }
};

/// What the stages pass on about the whole frame.
struct FrameState {
    float quantiles[octaves + 1];
    /// Each face of the cover glass is a cubic in the column's position, from −1 to 1.
    int glassFaces;
    float glass[2][4];
    /// The largest tissueUnderGlass() of the frame.
    float mostTissue;
    /// The sums of a least-squares fit: Σxⁿ for n < 7, then Σxⁿ·depth for n < 4.
    float moments[11];
    /// The usual distance from the surface to the junction.
    int thickness;
    bool hasSkin;
    bool hasJunction;
    /// What looked like glass was smooth skin, so the layers are searched again.
    bool searchesAgain;
    /// The junction is a bright line, and not the edge of a thick dermis.
    bool junctionIsThin;
};

struct ColumnState {
    int surface;
    float refinedSurface;
    int smoothSurface;
    int junction;
    /// The level under the junction's usual depth.
    float dermis;
    /// Each layer's contrast, in octaves.
    float surfaceContrast;
    float junctionContrast;
    /// The part of it that is a rise at the junction itself.
    float junctionRise;
    /// The same, averaged with the neighbours, in units of the most that noise gives.
    float surfaceEvidence;
    float junctionEvidence;
    bool touchesGlass;
    bool hasSkin;
};

/// Depths count down from the air here, whichever way the B-scan is stored.
struct SearchFrame : LayerJob {
    const float* bscan;
    float* findings;
    FrameState* state;
    ColumnState* columnStates;
    /// Columns × depths, in sixteenths of an octave.
    std::uint8_t* levels;
    /// For each depth: the level of a streak that crosses the whole frame, in 64ths of an octave.
    int* streaks;
    /// The same, but only where it is so strong that it has no speckle. No tissue looks like that.
    int* steadyStreaks;
    /// For the Viterbi algorithm: columns × states, columns × states, and one state per column.
    std::int16_t* scores;
    std::uint8_t* moves;
    int* path;
    /// For each of `offsets`.
    int* profile;

    WARPSCOPE_HD int storedDepth(int depth) const {
        return options.orientation.depthRunsUp ? depths - 1 - depth : depth;
    }

    /// Turns a stored value into one that rises with the echo and can be compared. NaN is the lowest.
    WARPSCOPE_HD float echo(float stored) const {
        constexpr float largest = 1e30F;
        const float value = stored * (options.orientation.isInverted ? -1.0F : 1.0F);
        return lesser(value > -largest ? value : -largest, largest);
    }

    /// Fibonacci hashing spreads the samples evenly, and never in step with the lines.
    WARPSCOPE_HD float sample(int number) const {
        const std::uint64_t share = static_cast<std::uint32_t>(number) * 2654435769U;
        return echo(bscan[share * (static_cast<std::uint64_t>(lines) * depths) >> 32]);
    }
};

/// Owns a search's memory, on the device if it is given a stream.
class SearchMemory {
public:
    SearchMemory(const LayerJob& job, const Stream& stream);

    SearchFrame frameFor(const Step& step) const;

private:
    template <typename T>
    T* allocate(std::int64_t count, const Stream& stream);

    std::vector<Array> m_arrays;
    SearchFrame m_frame;
};

} // namespace warpscope::fingerprint
