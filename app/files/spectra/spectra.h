#pragma once

#include "app/files/input_file.h"
#include "compute/fingerprint/volume.h"

#include <QSizeF>
#include <QStringList>

#include <optional>

// What every reader of spectra takes and gives.
namespace warpscope {

inline constexpr int scannerSamples = 2048;

/// What the user says of a file that does not describe itself.
struct SpectraLayout {
    /// In a line. By default a matrix's own, and otherwise the scanner's.
    std::optional<int> samples;
    /// In a frame. By default the file is one frame.
    std::optional<int> lines;

    /// For raw files.
    ElementType type = ElementType::UInt16;
    bool typeIsGiven = false;
    qint64 offset = 0;
    bool bigEndian = false;
    /// Low bits to drop, for 12-bit counts that sit in the high ones.
    int shift = 0;

    /// For MATLAB files. By default the largest.
    QString variable;
};

struct Spectra {
    /// Its errors name the place, but not the file that was opened.
    fingerprint::Volume volume;
    QStringList notes;

    // The rest is empty or zero unless the file says.
    /// Where each pixel lies on the wavenumber axis.
    std::vector<double> positions;
    /// A line recorded without the sample.
    std::vector<double> reference;
    /// From line to line, and from frame to frame.
    QSizeF pitchMicrons{0, 0};
    /// The depth of one fringe across a whole line.
    double micronsPerFringe = 0;

    int lines() const { return static_cast<int>(volume.frame.shape[0]); }
    int samples() const { return static_cast<int>(volume.frame.shape[1]); }
    Array readFrame(int frame) const;
};

/// uint16 for the types that it holds, and otherwise float32.
ElementType frameTypeFor(ElementType stored);
/// Throws InputError for a value that is not a finite float32.
void convertSamples(const Array& stored, const Array& frame);

/// How `count` values fall into frames. Throws InputError, with the numbers and the likely cure, if they do
/// not. The volume is given its layout and its length, and what is left over is noted.
Spectra cutIntoFrames(std::int64_t count, ElementType stored, std::int64_t samples,
                      std::optional<std::int64_t> lines);
/// The same for values in memory.
Spectra spectraInMemory(const Array& values, std::int64_t samples, std::optional<std::int64_t> lines);
/// Throws InputError if the user named another line length than the file's own.
void checkSamples(std::int64_t samples, const SpectraLayout& layout);

} // namespace warpscope
