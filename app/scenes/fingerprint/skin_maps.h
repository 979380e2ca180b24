#pragma once

#include "compute/core/duration.h"
#include "compute/fingerprint/skin/prints.h"

#include <QImage>

#include <array>

namespace warpscope {

/// In the order of the stages that save them.
enum class SkinMap { Surface, Internal, Pores, EnFace, SurfaceDepth, JunctionDepth, Thickness, Confidence };
inline constexpr int skinMapCount = 8;

/// All that is known about a volume's skin, as maps of frames × lines. They are NaN in a frame that was not
/// processed.
struct SkinMaps {
    SkinMaps(const Array& recordedFindings, const fingerprint::PrintOptions& options);

    const Array& operator[](SkinMap map) const { return values[static_cast<int>(map)]; }
    /// Covers the lines that were not processed, or in which that map's layer was not found. Null if there
    /// are none.
    QImage maskOf(SkinMap map) const;
    /// A volume with less skin than this is taken to have none.
    bool showsSkin() const { return processedLines - linesWithoutSkin > processedLines / 50; }

    int twoWayShift = 0;
    /// After joinFrames().
    Array findings;
    std::array<Array, skinMapCount> values;
    std::array<ValueRange, skinMapCount> ranges;

    std::int64_t processedLines = 0;
    std::int64_t linesWithoutSkin = 0;
    std::int64_t linesWithoutJunction = 0;
    bool hasGlass = false;
    /// The mean and the median over the lines with skin; 0 without any.
    double confidence = 0;
    double thickness = 0;
    Milliseconds developing{};

private:
    void summarise();

    QImage m_unprocessed;
    QImage m_withoutSkin;
    QImage m_withoutJunction;
};

} // namespace warpscope
