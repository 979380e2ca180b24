#pragma once

#include "compute/fingerprint/fingerprint.h"

// A mirror gives one clean fringe. This can test a calibration, or make a new one.
namespace warpscope::fingerprint {

struct Peak {
    /// In FFT bins.
    double depth = 0;
    /// The amplitude's full width at half maximum, in bins. A Hann window allows 2.0 at best.
    double width = 0;
    /// The peak's height above the median of the other depths.
    double signalToNoiseDecibels = 0;
    /// Whether the peak has most of the power beyond half its depth, as a mirror's does. If not, it may be
    /// speckle, and its width has no meaning.
    bool standsAlone = false;
    /// Every measured depth, at profileStepsPerBin values to a bin.
    std::vector<double> profileDecibels;
};

inline constexpr int profileStepsPerBin = 16;

/// The strongest reflection in one line of a frame, beyond the depths that the source's own spectrum fills.
/// Of the options' backgrounds only a given one counts: a mirror's mean line is the mirror itself.
Peak measurePeak(const Array& frame, int line, const Options& options);

struct MirrorCalibration {
    /// An index table with one entry per sample of the cropped line.
    std::vector<double> table;
    /// φ for each entry, for a sample on the first mirror's side of zero delay.
    std::vector<double> dispersion;
};

/// From frames of one mirror at two depths. The difference of their phases is linear in wavenumber whatever
/// the dispersion; for mirrors on either side of zero delay, the sum is. Throws InputError if they are too
/// alike.
MirrorCalibration calibrateFromMirrors(const Array& first, const Array& second, const Options& options,
                                       bool oppositeSides);

/// The part of `within` where both mirrors have a clear fringe. The ends of a sweep or of a detector often
/// hold only noise, in which a fitted curve would go astray.
Crop cropWithFringes(const Array& first, const Array& second, Crop within);

} // namespace warpscope::fingerprint
