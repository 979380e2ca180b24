#pragma once

#include "compute/core/workload.h"

// Optical coherence tomography (OCT) of a fingertip. Spectra are cropped, resampled to be linear in
// wavenumber, and Fourier-transformed into B-scans (pipeline.h). skin/ finds the skin's layers in those and
// makes fingerprints, and voxels/ draws them in 3-D. volume.h streams a whole scan through these stages.
// calibration.h, mirror.h and dispersion.h calibrate the scanner, and simulation.h makes test scans.
namespace warpscope::fingerprint {

/// Columns [first, end) of a line.
struct Crop {
    int first = 0;
    int end = 0;

    int width() const { return end - first; }
    bool operator==(const Crop&) const = default;
};

enum class Stage { Resampled, Bscan };
/// Cubic is Catmull-Rom, and Lanczos has four lobes. Both repeat a line's end samples beyond its ends.
enum class Interpolation { Linear, Cubic, Lanczos };
enum class Background {
    None,
    /// The mean of the frame's lines.
    MeanLine,
    /// A moving average along the line.
    Rolling,
    Given,
};
/// All are symmetric.
enum class Window { None, Hann, Hamming, Blackman, Tukey, Gauss };

struct Options {
    Crop crop;
    /// Entry j is where in the cropped line output j is read.
    std::vector<double> table;
    Stage stage = Stage::Bscan;
    Interpolation interpolation = Interpolation::Linear;
    Background background = Background::MeanLine;
    /// A cropped line, for Background::Given.
    std::vector<double> backgroundLine;
    /// The neighbours on each side, for Background::Rolling.
    int rollingRadius = 32;
    Window window = Window::Hann;
    /// φ in radians for each table entry, or nothing. The fringe is multiplied by e^(−iφ).
    std::vector<double> dispersion;
    /// Keeps only this many of a B-scan's depths; 0 keeps all.
    int depths = 0;
    /// With a B-scan, also give the resampled spectra, as output 1.
    bool keepResampled = false;

    /// Resampling to more points than were measured adds depths that contain only artefacts.
    int measuredDepths() const { return std::min(crop.width(), static_cast<int>(table.size())) / 2; }
    bool operator==(const Options&) const = default;
};

/// `spectra` is lines × samples or frames × lines × samples, uint16 or float32. Output 0 (float32) has the
/// same leading axes, and for M table entries either M resampled values or M/2 depths in decibels.
Workload spectraWorkload(const Array& spectra, const Options& options);

/// How many entries lie outside a line of `width` samples by less than one sample; these are extrapolated.
/// Throws InputError, naming the entry, for one further out or not finite.
int checkTable(const std::vector<double>& table, int width);

} // namespace warpscope::fingerprint
