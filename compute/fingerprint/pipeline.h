#pragma once

#include "compute/core/host_device.h"
#include "compute/fingerprint/fingerprint.h"

#include <cmath>

// What all variants share. No fused multiply-add is used, so their resampled values are identical.
namespace warpscope::fingerprint {

struct SpectraJob {
    ElementType type = ElementType::UInt16;
    std::int64_t frames = 1;
    std::int64_t linesPerFrame = 0;
    int samples = 0;
    /// The crop.
    int firstSample = 0;
    int width = 0;
    int points = 0;
    int taps = 2;
    int depths = 0;
    bool subtractMean = false;
    /// 0 unless the background is a rolling mean.
    int rollingRadius = 0;
    /// True with dispersion compensation.
    bool complexFringe = false;
    /// Positions among the outputs, or −1.
    int bscanOutput = -1;
    int resampledOutput = -1;

    WARPSCOPE_HD std::int64_t lines() const { return frames * linesPerFrame; }
    /// The complex values in a line's transform.
    WARPSCOPE_HD int bins() const { return complexFringe ? points : points / 2 + 1; }
};

/// The workload's inputs after the first, which is the spectra.
struct Tables {
    /// As in Taps.
    const std::int32_t* firstTaps;
    const float* shares;
    /// Window · e^(−iφ): all the real parts, and for a complex fringe all the imaginary ones after them.
    const float* weights;
    /// A cropped line, which is zero unless one was given.
    const float* background;

    explicit Tables(const Step& step)
        : firstTaps(step.inputs[1].data<std::int32_t>()), shares(step.inputs[2].data<float>()),
          weights(step.inputs[3].data<float>()), background(step.inputs[4].data<float>()) {}
};

/// Calls `function` with a zero of the spectra's type.
template <typename Function>
auto visitSampleType(const SpectraJob& job, const Function& function) {
    return job.type == ElementType::UInt16 ? function(std::uint16_t{}) : function(float{});
}

/// The crop's first sample in line 0.
template <typename T>
const T* croppedOf(const SpectraJob& job, const Step& step) {
    return step.inputs[0].data<T>() + job.firstSample;
}

template <typename T>
WARPSCOPE_HD float withoutBackground(const SpectraJob& job, const T* cropped, const float* background,
                                     int x) {
    const float sample = cropped[x];
    if (job.rollingRadius == 0)
        return sample - background[x];
    const int first = x > job.rollingRadius ? x - job.rollingRadius : 0;
    const int end = x + job.rollingRadius < job.width ? x + job.rollingRadius + 1 : job.width;
    // Differences are summed, so that a large constant level costs no precision.
    float sum = 0;
    for (int i = first; i < end; ++i)
        sum += sample - cropped[i];
    return sum / static_cast<float>(end - first);
}

template <typename T>
WARPSCOPE_HD float resampledAt(const SpectraJob& job, const Tables& tables, const T* cropped, int point) {
    const T* taps = cropped + tables.firstTaps[point];
    const float first = taps[0];
    float sum = 0;
    for (int tap = 1; tap < job.taps; ++tap)
        sum += tables.shares[(tap - 1) * job.points + point] * (taps[tap] - first);
    return first + sum;
}

WARPSCOPE_HD float decibels(float re, float im) {
    return 10 * log10f(re * re + im * im);
}

Program plainPipeline(const SpectraJob& job);
Program tunedPipeline(const SpectraJob& job);
Program cudaPipeline(const SpectraJob& job, const Stream& stream);
Program cudaPipelineInStages(const SpectraJob& job, const Stream& stream);
std::vector<Variant> pipelineVariants(const SpectraJob& job);

} // namespace warpscope::fingerprint
