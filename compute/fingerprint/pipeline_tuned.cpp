#include "compute/core/error.h"
#include "compute/core/parallel.h"
#include "compute/fingerprint/host_fft.h"
#include "compute/fingerprint/pipeline.h"

#include <cstring>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/fingerprint/pipeline_tuned.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace warpscope::fingerprint::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::ScalableTag<float>;
using Vec = hn::Vec<Tag>;
constexpr Tag tag;

HWY_INLINE Vec loadSamples(const float* samples) {
    return hn::LoadU(tag, samples);
}

HWY_INLINE Vec loadSamples(const std::uint16_t* samples) {
    const auto narrow = hn::LoadU(hn::Rebind<std::uint16_t, Tag>(), samples);
    return hn::ConvertTo(tag, hn::PromoteTo(hn::RebindToSigned<Tag>(), narrow));
}

// Stores vectorAt(0), vectorAt(lanes), ... and nothing past `count`. Reads may run into an array's slack.
template <typename VectorAt>
HWY_INLINE void fillLine(float* line, int count, const VectorAt& vectorAt) {
    const int lanes = static_cast<int>(hn::Lanes(tag));
    int x = 0;
    for (; x + lanes <= count; x += lanes)
        hn::StoreU(vectorAt(x), tag, line + x);
    if (x < count) {
        HWY_ALIGN float last[hn::MaxLanes(tag)];
        hn::Store(vectorAt(x), tag, last);
        std::memcpy(line + x, last, (count - x) * sizeof(float));
    }
}

HWY_INLINE Vec decibelsAt(const float* pairs) {
    Vec re;
    Vec im;
    hn::LoadInterleaved2(tag, pairs, re, im);
    const Vec power = hn::Add(hn::Mul(re, re), hn::Mul(im, im));
    const Vec level = hn::Mul(hn::Set(tag, 10), hn::Log10(tag, power));
    // Highway's logarithm is defined for positive finite numbers only.
    const Vec silence = hn::Set(tag, -std::numeric_limits<float>::infinity());
    return hn::IfThenElse(hn::Eq(power, hn::Zero(tag)), silence,
                          hn::IfThenElse(hn::IsFinite(power), level, power));
}

// The slack after the indices is zero, so the last vector gathers from inside the line too.
HWY_INLINE Vec resampledVector(const SpectraJob& job, const Tables& tables, const float* samples, int j) {
    const auto index = hn::LoadU(hn::RebindToSigned<Tag>(), tables.firstTaps + j);
    const Vec first = hn::GatherIndex(tag, samples, index);
    Vec sum = hn::Zero(tag);
    for (int tap = 1; tap < job.taps; ++tap) {
        const Vec rise = hn::Sub(hn::GatherIndex(tag, samples + tap, index), first);
        sum = hn::Add(sum, hn::Mul(hn::LoadU(tag, tables.shares + (tap - 1) * job.points + j), rise));
    }
    return hn::Add(first, sum);
}

// A running sum, so that the cost does not grow with the radius.
template <typename T>
void subtractRollingMean(const SpectraJob& job, const T* cropped, float* cleaned) {
    double sum = 0;
    for (int x = 0, first = 0, end = 0; x < job.width; ++x) {
        while (end < std::min(job.width, x + job.rollingRadius + 1))
            sum += cropped[end++];
        if (first < x - job.rollingRadius)
            sum -= cropped[first++];
        cleaned[x] = static_cast<float>(cropped[x] - sum / (end - first));
    }
}

void fillFringe(const SpectraJob& job, const Tables& tables, const float* cleaned, float* fringe) {
    // These buffers are arrays, whose slack takes the last vector's overhang.
    for (int j = 0; j < job.points; j += static_cast<int>(hn::Lanes(tag))) {
        const Vec value = resampledVector(job, tables, cleaned, j);
        const Vec re = hn::Mul(value, hn::LoadU(tag, tables.weights + j));
        if (job.complexFringe)
            hn::StoreInterleaved2(re, hn::Mul(value, hn::LoadU(tag, tables.weights + job.points + j)), tag,
                                  fringe + 2 * j);
        else
            hn::StoreU(re, tag, fringe + j);
    }
}

template <typename T>
void processLinesAs(const SpectraJob job, const Step& step, const HostFft& fft, const float* means,
                    std::int64_t first, std::int64_t last) {
    const Tables tables(step);
    const Array scratch(ElementType::Float32, {job.width});
    auto* samples = scratch.data<float>();
    const HostFft::Buffers buffers = fft.makeBuffers();
    const auto* spectrum = buffers.spectrum.data<float>();

    for (std::int64_t line = first; line < last; ++line) {
        throwIfCancelled(step.stop);
        const T* cropped = croppedOf<T>(job, step) + line * job.samples;
        if (job.resampledOutput >= 0) {
            fillLine(samples, job.width, [&](int x) HWY_ATTR { return loadSamples(cropped + x); });
            fillLine(step.outputs[job.resampledOutput].data<float>() + line * job.points, job.points,
                     [&](int j) HWY_ATTR { return resampledVector(job, tables, samples, j); });
        }
        if (job.bscanOutput < 0)
            continue;

        const float* background =
            job.subtractMean ? means + line / job.linesPerFrame * job.width : tables.background;
        if (job.rollingRadius > 0)
            subtractRollingMean(job, cropped, samples);
        else
            fillLine(samples, job.width, [&](int x) HWY_ATTR {
                return hn::Sub(loadSamples(cropped + x), hn::LoadU(tag, background + x));
            });
        fillFringe(job, tables, samples, buffers.line.data<float>());
        fft.transform(buffers);
        fillLine(step.outputs[job.bscanOutput].data<float>() + line * job.depths, job.depths,
                 [&](int depth) HWY_ATTR { return decibelsAt(spectrum + 2 * depth); });
    }
}

void processLines(const SpectraJob& job, const Step& step, const HostFft& fft, const float* means,
                  std::int64_t first, std::int64_t last) {
    visitSampleType(job,
                    [&](auto zero) { processLinesAs<decltype(zero)>(job, step, fft, means, first, last); });
}

// The compiler vectorises these loops for each instruction set.
template <typename T>
void averageColumnsAs(const SpectraJob& job, const T* firstLine, int columns, float* mean) {
    std::vector<double> sums(columns);
    for (std::int64_t line = 0; line < job.linesPerFrame; ++line) {
        for (int x = 0; x < columns; ++x)
            sums[x] += firstLine[line * job.samples + x];
    }
    for (int x = 0; x < columns; ++x)
        mean[x] = static_cast<float>(sums[x] / static_cast<double>(job.linesPerFrame));
}

void averageColumns(const SpectraJob& job, const Array& spectra, std::int64_t firstSample, int columns,
                    float* mean) {
    visitSampleType(
        job, [&]<typename T>(T) { averageColumnsAs(job, spectra.data<T>() + firstSample, columns, mean); });
}

} // namespace warpscope::fingerprint::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace warpscope::fingerprint {
namespace {

HWY_EXPORT(processLines);
HWY_EXPORT(averageColumns);

void findMeanLines(const SpectraJob& job, const Step& step, float* means) {
    constexpr int blockColumns = 128;
    const int width = job.width;
    const int blocks = divideRoundingUp(width, blockColumns);
    parallelFor(job.frames * blocks, 1, [&](std::int64_t first, std::int64_t last) {
        for (std::int64_t block = first; block < last; ++block) {
            throwIfCancelled(step.stop);
            const std::int64_t frame = block / blocks;
            const int x = static_cast<int>(block % blocks) * blockColumns;
            const std::int64_t firstSample = frame * job.linesPerFrame * job.samples + job.firstSample + x;
            const auto average = HWY_DYNAMIC_DISPATCH(averageColumns);
            average(job, step.inputs[0], firstSample, std::min(blockColumns, width - x),
                    means + frame * width + x);
        }
    });
}

} // namespace

Program tunedPipeline(const SpectraJob& job) {
    const Array means(ElementType::Float32, {job.frames, job.width});

    return {[=, fft = HostFft(job.points, job.complexFringe)](const Step& step) {
        if (job.bscanOutput >= 0 && job.subtractMean)
            findMeanLines(job, step, means.data<float>());
        parallelFor(job.lines(), grainFor(job.points), [&](std::int64_t first, std::int64_t last) {
            HWY_DYNAMIC_DISPATCH(processLines)(job, step, fft, means.data<float>(), first, last);
        });
    }};
}

} // namespace warpscope::fingerprint
#endif
