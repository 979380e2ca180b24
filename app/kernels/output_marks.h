#pragma once

#include "app/kernels/kernel_check.h"
#include "app/model/frame.h"

// What is drawn over a user's result.
namespace warpscope {

inline constexpr QColor wrongColour(0xff, 0x2d, 0x55);
inline constexpr QColor unwrittenColour(0x80, 0x88, 0x99);

/// Relates a picture's pixels to the elements of the array that it shows, whose planes follow each other.
class PixelMap {
public:
    PixelMap(const Picture& picture, const Array& whole);

    const PixelGrid& grid() const { return m_grid; }
    std::int64_t elementAt(int x, int y, int channel = 0) const {
        return m_first + y * m_grid.rowStride + x + channel * m_grid.channelStride;
    }
    /// Nothing if the element is in a plane that is not shown.
    std::optional<QPoint> pixelOf(std::int64_t element) const;

private:
    PixelGrid m_grid;
    std::int64_t m_first;
};

/// Marks wrong and unwritten pixels. If there are none, it marks those that threads raced for.
std::vector<Mark> faultMarks(const KernelCheck& check, const PixelMap& map, int pane);

/// Tints each pixel by the thread that wrote it.
Mark threadMark(const EmulatedRun& run, ThreadColouring colouring, const PixelMap& map, int pane);

QColor laneColour(int lane);

/// Outlines these elements, joining neighbours.
std::vector<Mark> elementMarks(std::vector<std::int64_t> elements, const PixelMap& map, int pane);

} // namespace warpscope
