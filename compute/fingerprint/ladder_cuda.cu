#include "compute/core/launch.cuh"
#include "compute/fingerprint/device_fft.h"
#include "compute/fingerprint/fused_bscan.h"

// The teaching variant, with one kernel per stage. Each is a 1-D launch over 2-D work, so every thread
// divides to find its line, and each stage passes its result to the next through device memory.
namespace warpscope::fingerprint {
namespace {

struct Batch {
    std::int64_t firstLine;
    std::int64_t lines;
};

template <typename T>
__global__ void averageColumn(SpectraJob job, const T* cropped, float* means) {
    const std::int64_t frame = threadItem() / job.width;
    if (frame >= job.frames)
        return;
    double sum = 0;
    for (std::int64_t line = 0; line < job.linesPerFrame; ++line)
        sum += cropped[(frame * job.linesPerFrame + line) * job.samples + threadItem() % job.width];
    means[threadItem()] = static_cast<float>(sum / static_cast<double>(job.linesPerFrame));
}

template <typename T>
__global__ void cropSample(SpectraJob job, Tables tables, Batch batch, const T* cropped, float* cleaned) {
    const std::int64_t line = batch.firstLine + threadItem() / job.width;
    if (threadItem() < batch.lines * job.width)
        cleaned[threadItem()] =
            withoutBackground(job, cropped + line * job.samples, backgroundOf(job, tables, line),
                              static_cast<int>(threadItem() % job.width));
}

template <typename T>
__global__ void interpolatePoint(SpectraJob job, Tables tables, Batch batch, const T* lines, int pitch,
                                 float* resampled) {
    if (threadItem() < batch.lines * job.points)
        resampled[threadItem()] = resampledAt(job, tables, lines + threadItem() / job.points * pitch,
                                              static_cast<int>(threadItem() % job.points));
}

__global__ void windowPoint(SpectraJob job, Tables tables, Batch batch, const float* resampled,
                            float* fringes) {
    const int parts = job.complexFringe ? 2 : 1;
    for (int part = 0; part < parts && threadItem() < batch.lines * job.points; ++part)
        fringes[threadItem() * parts + part] =
            resampled[threadItem()] * tables.weights[part * job.points + threadItem() % job.points];
}

__global__ void binToDecibels(SpectraJob job, Batch batch, const float2* spectra, float* bscan) {
    if (threadItem() >= batch.lines * job.depths)
        return;
    const float2 value = spectra[threadItem() / job.depths * job.bins() + threadItem() % job.depths];
    bscan[batch.firstLine * job.depths + threadItem()] = decibels(value.x, value.y);
}

template <typename T>
Program inStages(const SpectraJob& job, const Stream& stream) {
    const auto batches =
        divideRoundingUp<std::int64_t>(job.lines(), (16 << 20) / std::max(job.points, job.width));
    const std::int64_t batchLines = divideRoundingUp(job.lines(), batches);
    const auto floats = [&](const Shape& shape) {
        return allocateOnDevice({ElementType::Float32, shape}, stream);
    };
    const Array means = floats({job.frames, job.width});
    const Array cleaned = floats({batchLines, job.width});
    const Array resampled = floats({batchLines, job.points});
    const Array resampledOnHost(resampled.layout());
    const Array fringes = floats({batchLines, job.points, job.complexFringe ? 2 : 1});
    const Array spectra = floats({batchLines, job.bins(), 2});
    const auto fft = job.bscanOutput < 0 ? nullptr
                                         : std::make_shared<DeviceFft>(job.points, job.complexFringe,
                                                                       static_cast<int>(batchLines), stream);

    const auto launchBatch = [=](const Step& step) {
        const Batch batch{step.index * batchLines,
                          std::min(batchLines, job.lines() - step.index * batchLines)};
        const LaunchShape perPoint = threadPerItem(batch.lines * job.points);
        const auto* cropped = croppedOf<T>(job, step);
        Tables tables(step);
        if (job.resampledOutput >= 0)
            launchKernel("interpolate", interpolatePoint<T>, perPoint, step.stream, job, tables, batch,
                         cropped + batch.firstLine * job.samples, job.samples,
                         step.outputs[job.resampledOutput].data<float>() + batch.firstLine * job.points);
        if (!fft)
            return;
        if (job.subtractMean && step.index == 0)
            launchKernel("mean line", averageColumn<T>, threadPerItem(means.count()), step.stream, job,
                         cropped, means.data<float>());
        if (job.subtractMean)
            tables.background = means.data<float>();
        launchKernel("crop", cropSample<T>, threadPerItem(batch.lines * job.width), step.stream, job, tables,
                     batch, cropped, cleaned.data<float>());
        launchKernel("interpolate", interpolatePoint<float>, perPoint, step.stream, job, tables, batch,
                     cleaned.data<float>(), job.width, resampled.data<float>());

        // This variant's deliberate mistake: the data goes to the host and back between the two halves.
        copyAsync(resampled, resampledOnHost, step.stream);
        step.stream.wait();
        copyAsync(resampledOnHost, resampled, step.stream);

        launchKernel("window", windowPoint, perPoint, step.stream, job, tables, batch,
                     resampled.data<float>(), fringes.data<float>());
        fft->transform(fringes, spectra, step.stream);
        launchKernel("decibels", binToDecibels, threadPerItem(batch.lines * job.depths), step.stream, job,
                     batch, reinterpret_cast<const float2*>(spectra.bytes()),
                     step.outputs[job.bscanOutput].data<float>());
    };
    return {launchBatch, divideRoundingUp(job.lines(), batchLines)};
}

} // namespace

Program cudaPipelineInStages(const SpectraJob& job, const Stream& stream) {
    return visitSampleType(job, [&](auto zero) { return inStages<decltype(zero)>(job, stream); });
}

} // namespace warpscope::fingerprint
