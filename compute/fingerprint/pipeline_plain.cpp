#include "compute/core/error.h"
#include "compute/fingerprint/host_fft.h"
#include "compute/fingerprint/pipeline.h"

namespace warpscope::fingerprint {
namespace {

template <typename T>
std::vector<float> meanLineOf(const SpectraJob& job, const T* croppedFrame) {
    std::vector<double> sums(job.width);
    for (std::int64_t line = 0; line < job.linesPerFrame; ++line) {
        for (int x = 0; x < job.width; ++x)
            sums[x] += croppedFrame[line * job.samples + x];
    }
    std::vector<float> mean(sums.size());
    for (std::size_t x = 0; x < sums.size(); ++x)
        mean[x] = static_cast<float>(sums[x] / static_cast<double>(job.linesPerFrame));
    return mean;
}

void transformLine(const SpectraJob& job, const Tables& tables, const float* cleaned, const HostFft& fft,
                   const HostFft::Buffers& buffers, float* depths) {
    auto* fringe = buffers.line.data<float>();
    for (int j = 0; j < job.points; ++j) {
        const float value = resampledAt(job, tables, cleaned, j);
        *fringe++ = value * tables.weights[j];
        if (job.complexFringe)
            *fringe++ = value * tables.weights[job.points + j];
    }
    fft.transform(buffers);
    const auto* spectrum = buffers.spectrum.data<float>();
    for (int depth = 0; depth < job.depths; ++depth)
        depths[depth] = decibels(spectrum[2 * depth], spectrum[2 * depth + 1]);
}

template <typename T>
void processLines(const SpectraJob& job, const HostFft& fft, const Step& step) {
    const Tables tables(step);
    const HostFft::Buffers buffers = fft.makeBuffers();
    std::vector<float> background(tables.background, tables.background + job.width);
    std::vector<float> cleaned(job.width);
    for (std::int64_t line = 0; line < job.lines(); ++line) {
        throwIfCancelled(step.stop);
        const T* cropped = croppedOf<T>(job, step) + line * job.samples;
        if (job.resampledOutput >= 0) {
            float* resampled = step.outputs[job.resampledOutput].data<float>() + line * job.points;
            for (int j = 0; j < job.points; ++j)
                resampled[j] = resampledAt(job, tables, cropped, j);
        }
        if (job.bscanOutput < 0)
            continue;
        if (job.subtractMean && line % job.linesPerFrame == 0)
            background = meanLineOf(job, cropped);
        for (int x = 0; x < job.width; ++x)
            cleaned[x] = withoutBackground(job, cropped, background.data(), x);
        transformLine(job, tables, cleaned.data(), fft, buffers,
                      step.outputs[job.bscanOutput].data<float>() + line * job.depths);
    }
}

} // namespace

Program plainPipeline(const SpectraJob& job) {
    return {[job, fft = HostFft(job.points, job.complexFringe)](const Step& step) {
        visitSampleType(job, [&](auto zero) { processLines<decltype(zero)>(job, fft, step); });
    }};
}

} // namespace warpscope::fingerprint
