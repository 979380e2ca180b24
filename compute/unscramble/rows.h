#pragma once

#include "compute/unscramble/unscramble.h"

// The row arithmetic that every variant shares. It works on bytes, so one code serves every pixel format.
namespace warpscope::unscramble {

struct RowJob {
    int width = 0;
    int height = 0;
    int pixelBytes = 1;
    /// The leading bytes of a pixel that must match: all but alpha.
    int markerBytes = 1;
    /// Those bytes, the first one lowest.
    std::uint64_t marker = 0;
    double progress = 1;

    WARPSCOPE_HD int rowBytes() const { return width * pixelBytes; }
    WARPSCOPE_HD std::uint8_t firstMarkerByte() const { return marker & 0xFF; }

    WARPSCOPE_HD bool isMarker(const std::uint8_t* row, int x) const {
        const std::uint8_t* pixel = row + x * pixelBytes;
        for (int i = 0; i < markerBytes; ++i) {
            if (pixel[i] != static_cast<std::uint8_t>(marker >> 8 * i))
                return false;
        }
        return true;
    }

    /// The length of the marker run that starts at x and may wrap around; 0 if none starts there.
    WARPSCOPE_HD int runStartingAt(const std::uint8_t* row, int x) const {
        if (!isMarker(row, x) || isMarker(row, (x == 0 ? width : x) - 1))
            return 0;
        int length = 1;
        while (isMarker(row, x + length < width ? x + length : x + length - width))
            ++length;
        return length;
    }

    /// For a row in which no run starts: either it is all marker, or it has none.
    WARPSCOPE_HD std::int32_t startWithoutRuns(const std::uint8_t* row) const {
        return isMarker(row, 0) ? 0 : noMarker;
    }

    /// Finds the start of the longest run, one pixel at a time.
    WARPSCOPE_HD std::int32_t findStart(const std::uint8_t* row) const {
        std::int32_t start = startWithoutRuns(row);
        int longest = 0;
        for (int x = 0; x < width; ++x) {
            if (const int length = runStartingAt(row, x); length > longest) {
                longest = length;
                start = x;
            }
        }
        return start;
    }

    /// How many pixels to rotate left.
    WARPSCOPE_HD int shiftFor(std::int32_t start) const {
        if (start <= 0)
            return 0;
        const bool leftIsShorter = start <= width / 2;
        const double distance = (leftIsShorter ? start : width - start) * progress + 0.5;
        const int moved = static_cast<int>(distance);
        return leftIsShorter || moved == 0 ? moved : width - moved;
    }
};

/// The job's geometry, without a marker. Throws InputError for an array that is no image.
RowJob describeImage(const Array& image);

Program plainUnscramble(const RowJob& job);
Program tunedUnscramble(const RowJob& job);
Program cudaUnscramble(const RowJob& job, const Stream& stream);
Program cudaUnscrambleByRow(const RowJob& job, const Stream& stream);
std::vector<Variant> markerVariants(const RowJob& job);

// These take the starts as input 1.
Program plainRotation(const RowJob& job);
Program tunedRotation(const RowJob& job);
Program cudaRotation(const RowJob& job, const Stream& stream);
std::vector<Variant> rotationVariants(const RowJob& job);

/// `search`, whose output 0 is the starts, and then the rotation of `image` by them, as the new output 0.
Workload thenRotating(const Workload& search, const std::vector<Variant>& searches, const Array& image);

} // namespace warpscope::unscramble
