#pragma once

#include "compute/fingerprint/fingerprint.h"

#include <cmath>

// What every variant shares. Nothing here is fused, so resampled values are equal bit for bit everywhere.
namespace warpscope::fingerprint {

struct SpectraJob {
    /// The workload's inputs. Output j lies `Fractions`[j] of the way from cropped sample `Indices`[j] to
    /// the next. `Weights` is the window, for a B-scan.
    enum Input { Spectra, Indices, Fractions, Weights };

    ElementType type = ElementType::UInt16;
    std::int64_t frames = 1;
    std::int64_t linesPerFrame = 0;
    int samples = 0;
    Crop crop;
    int points = 0;
    bool subtractMean = false;
    /// Positions among the outputs, or −1.
    int bscanOutput = -1;
    int resampledOutput = -1;

    WARPSCOPE_HD std::int64_t lines() const { return frames * linesPerFrame; }
    WARPSCOPE_HD int depths() const { return points / 2; }
    /// The transform of a real line has this many complex values.
    WARPSCOPE_HD int bins() const { return points / 2 + 1; }
};

/// Calls `function` with a zero of the spectra's type.
template <typename Function>
auto visitSampleType(const SpectraJob& job, const Function& function) {
    return job.type == ElementType::UInt16 ? function(std::uint16_t{}) : function(float{});
}

WARPSCOPE_HD float interpolate(float left, float right, float fraction) {
    return left + fraction * (right - left);
}

WARPSCOPE_HD float decibels(float re, float im) {
    return 10 * log10f(re * re + im * im);
}

Program plainPipeline(const SpectraJob& job);
Program tunedPipeline(const SpectraJob& job);
Program cudaPipeline(const SpectraJob& job, const Stream& stream);

} // namespace warpscope::fingerprint
