#include "compute/core/error.h"
#include "compute/fingerprint/host_fft.h"
#include "compute/fingerprint/pipeline.h"

namespace warpscope::fingerprint {
namespace {

template <typename T>
std::vector<float> backgroundOf(const SpectraJob& job, const T* croppedFrame) {
    std::vector<double> sums(job.crop.width());
    for (std::int64_t line = 0; job.subtractMean && line < job.linesPerFrame; ++line) {
        for (int x = 0; x < job.crop.width(); ++x)
            sums[x] += croppedFrame[line * job.samples + x];
    }
    std::vector<float> mean(sums.size());
    for (std::size_t x = 0; x < sums.size(); ++x)
        mean[x] = static_cast<float>(sums[x] / static_cast<double>(job.linesPerFrame));
    return mean;
}

template <typename T>
void processLines(const SpectraJob& job, const HostFft& fft, const Step& step) {
    const auto* indices = step.inputs[SpectraJob::Indices].data<std::int32_t>();
    const auto* fractions = step.inputs[SpectraJob::Fractions].data<float>();
    const auto* weights = step.inputs[SpectraJob::Weights].data<float>();
    const HostFft::Buffers buffers = fft.makeBuffers();
    std::vector<float> background;
    for (std::int64_t line = 0; line < job.lines(); ++line) {
        throwIfCancelled(step.stop);
        const T* cropped = step.inputs[SpectraJob::Spectra].data<T>() + line * job.samples + job.crop.first;
        if (job.resampledOutput >= 0) {
            float* resampled = step.outputs[job.resampledOutput].data<float>() + line * job.points;
            for (int j = 0; j < job.points; ++j)
                resampled[j] = interpolate(cropped[indices[j]], cropped[indices[j] + 1], fractions[j]);
        }
        if (job.bscanOutput < 0)
            continue;

        if (line % job.linesPerFrame == 0)
            background = backgroundOf(job, cropped);
        auto* fringe = buffers.line.data<float>();
        for (int j = 0; j < job.points; ++j) {
            const int i = indices[j];
            fringe[j] = weights[j] * interpolate(cropped[i] - background[i],
                                                 cropped[i + 1] - background[i + 1], fractions[j]);
        }
        fft.transform(buffers);
        const auto* spectrum = buffers.spectrum.data<float>();
        float* depths = step.outputs[job.bscanOutput].data<float>() + line * job.depths();
        for (int depth = 0; depth < job.depths(); ++depth)
            depths[depth] = decibels(spectrum[2 * depth], spectrum[2 * depth + 1]);
    }
}

} // namespace

Program plainPipeline(const SpectraJob& job) {
    return {[job, fft = HostFft(job.points)](const Step& step) {
        visitSampleType(job, [&](auto zero) { processLines<decltype(zero)>(job, fft, step); });
    }};
}

} // namespace warpscope::fingerprint
