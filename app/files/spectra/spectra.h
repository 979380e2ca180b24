#pragma once

#include "app/files/input_file.h"
#include "compute/fingerprint/volume.h"

#include <QSizeF>
#include <QStringList>

#include <optional>

namespace warpscope {

inline constexpr int scannerSamples = 2048;

/// What to do with spectra that were recorded several times at one position.
enum class Repeats { Average, First, All };

/// What a file holds. Auto takes pictures as finished B-scans, and all else as spectra.
enum class ScanInput { Auto, Spectra, Bscans };

/// The layout that the user gives for a file that does not describe its own.
struct SpectraLayout {
    /// Samples per line. The default comes from the matrix in the file, or else is scannerSamples.
    std::optional<int> samples;
    /// Lines per frame. By default the whole file is one frame.
    std::optional<int> lines;

    /// For raw files.
    ElementType type = ElementType::UInt16;
    bool typeIsGiven = false;
    qint64 offset = 0;
    bool bigEndian = false;
    /// The number of low bits to drop, for 12-bit samples that are stored in the high bits.
    int shift = 0;

    /// The array to read from a file that has several. The default is the largest one.
    QString variable;
    ScanInput input = ScanInput::Auto;
    Repeats repeats = Repeats::Average;
};

struct Spectra {
    /// Read errors give the position, but not the name of the file that was opened.
    fingerprint::Volume volume;
    QStringList notes;
    /// The frames are finished B-scans, and a line's samples are its depths. Only these may hold NaN or ±∞.
    bool isBscans = false;

    // The fields below are empty or zero unless the file provides them.
    /// The array that was read, and all that the file has.
    QString array;
    QStringList arrayNames;
    bool hasRepeats = false;
    /// Where each pixel lies on the wavenumber axis.
    std::vector<double> positions;
    /// A line recorded without the sample.
    std::vector<double> reference;
    /// The distance between lines (width) and between frames (height).
    QSizeF pitchMicrons{0, 0};
    /// The depth that corresponds to one fringe period across a whole line.
    double micronsPerFringe = 0;

    int lines() const { return static_cast<int>(volume.frame.shape[0]); }
    int samples() const { return static_cast<int>(volume.frame.shape[1]); }
    Array readFrame(int frame) const;
};

void convertSamples(const Array& stored, const Array& frame);
/// Makes reading a frame of spectra throw InputError for a value that is not a finite float32.
Spectra withCheckedSamples(Spectra spectra);

/// Divides `count` values into frames, sets the volume's layout and frame count, and adds a note about any
/// remainder. If the values do not fit, throws an InputError that gives the numbers and a likely fix.
/// Frames are uint16 for uint8 and uint16 samples, and float32 for all other types.
Spectra cutIntoFrames(std::int64_t count, ElementType stored, std::int64_t samples,
                      std::optional<std::int64_t> lines);
/// Like cutIntoFrames(), for values that are already in memory.
Spectra spectraInMemory(const Array& values, std::int64_t samples, std::optional<std::int64_t> lines);
/// Throws InputError if the user gave a line length that differs from the file's.
void checkSamples(std::int64_t samples, const SpectraLayout& layout);

} // namespace warpscope
