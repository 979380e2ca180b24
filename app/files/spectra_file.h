#pragma once

#include "app/files/input_file.h"
#include "compute/core/array.h"

#include <QStringList>

#include <optional>

namespace warpscope {

inline constexpr int scannerSamples = 2048;

/// What the user says of a file that does not describe itself.
struct SpectraLayout {
    /// In a line. By default a matrix's own, and otherwise the scanner's.
    std::optional<int> samples;
    /// In a frame. By default the file is one frame.
    std::optional<int> lines;
};

struct Spectra {
    /// Lines × samples, or frames × lines × samples where there are several. uint16 if that holds every value
    /// exactly, else float32.
    Array values;
    QStringList notes;
};

/// Scanner text (one value a line), a text matrix, or a .npy array.
Spectra readSpectra(const InputFile& file, const SpectraLayout& layout);

} // namespace warpscope
