#pragma once

#include "compute/core/workload.h"

// Optical coherence tomography: spectra are cropped, resampled to be linear in wavenumber, and transformed.
namespace warpscope::fingerprint {

/// Columns [first, end) of a line.
struct Crop {
    int first = 0;
    int end = 0;

    int width() const { return end - first; }
    bool operator==(const Crop&) const = default;
};

enum class Stage { Resampled, Bscan };
enum class Background { None, MeanLine };
enum class Window { None, Hann };

struct Options {
    Crop crop;
    /// Entry j is where in the cropped line output j is read.
    std::vector<double> table;
    Stage stage = Stage::Bscan;
    Background background = Background::MeanLine;
    Window window = Window::Hann;
    /// With a B-scan, also give the resampled spectra, as output 1.
    bool keepResampled = false;
};

/// `spectra` is lines × samples or frames × lines × samples, uint16 or float32. Output 0 (float32) has the
/// same leading axes, and for M table entries either M resampled values or M/2 depths in decibels.
Workload spectraWorkload(const Array& spectra, const Options& options);

/// How many entries lie outside a line of `width` samples by less than one sample; these are extrapolated.
/// Throws InputError, naming the entry, for one further out or not finite.
int checkTable(const std::vector<double>& table, int width);

} // namespace warpscope::fingerprint
