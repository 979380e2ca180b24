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

template <typename T>
void processLinesAs(const SpectraJob& job, const Step& step, const HostFft& fft, const float* backgrounds,
                    std::int64_t first, std::int64_t last) {
    // The slack after the indices is zero, so the last vector gathers from inside the line too.
    const auto* indices = step.inputs[SpectraJob::Indices].data<std::int32_t>();
    const auto* fractions = step.inputs[SpectraJob::Fractions].data<float>();
    const auto* weights = step.inputs[SpectraJob::Weights].data<float>();
    const int width = job.crop.width();
    const Array scratch(ElementType::Float32, {width});
    auto* samples = scratch.data<float>();
    const HostFft::Buffers buffers = fft.makeBuffers();
    const auto* spectrum = buffers.spectrum.data<float>();

    const auto resampledAt = [&](int j) HWY_ATTR {
        const auto index = hn::LoadU(hn::RebindToSigned<Tag>(), indices + j);
        const Vec left = hn::GatherIndex(tag, samples, index);
        const Vec right = hn::GatherIndex(tag, samples + 1, index);
        return hn::Add(left, hn::Mul(hn::LoadU(tag, fractions + j), hn::Sub(right, left)));
    };
    for (std::int64_t line = first; line < last; ++line) {
        throwIfCancelled(step.stop);
        const T* cropped = step.inputs[SpectraJob::Spectra].data<T>() + line * job.samples + job.crop.first;
        if (job.resampledOutput >= 0) {
            fillLine(samples, width, [&](int x) HWY_ATTR { return loadSamples(cropped + x); });
            fillLine(step.outputs[job.resampledOutput].data<float>() + line * job.points, job.points,
                     resampledAt);
        }
        if (job.bscanOutput < 0)
            continue;
        const float* background = backgrounds + line / job.linesPerFrame * width;
        fillLine(samples, width, [&](int x) HWY_ATTR {
            return hn::Sub(loadSamples(cropped + x), hn::LoadU(tag, background + x));
        });
        fillLine(buffers.line.data<float>(), job.points,
                 [&](int j) HWY_ATTR { return hn::Mul(hn::LoadU(tag, weights + j), resampledAt(j)); });
        fft.transform(buffers);
        fillLine(step.outputs[job.bscanOutput].data<float>() + line * job.depths(), job.depths(),
                 [&](int depth) HWY_ATTR { return decibelsAt(spectrum + 2 * depth); });
    }
}

void processLines(const SpectraJob& job, const Step& step, const HostFft& fft, const float* backgrounds,
                  std::int64_t first, std::int64_t last) {
    visitSampleType(
        job, [&](auto zero) { processLinesAs<decltype(zero)>(job, step, fft, backgrounds, first, last); });
}

// The compiler turns these loops into this target's vectors.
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
    const int width = job.crop.width();
    const int blocks = divideRoundingUp(width, blockColumns);
    parallelFor(job.frames * blocks, 1, [&](std::int64_t first, std::int64_t last) {
        for (std::int64_t block = first; block < last; ++block) {
            throwIfCancelled(step.stop);
            const std::int64_t frame = block / blocks;
            const int x = static_cast<int>(block % blocks) * blockColumns;
            const std::int64_t firstSample = frame * job.linesPerFrame * job.samples + job.crop.first + x;
            const auto average = HWY_DYNAMIC_DISPATCH(averageColumns);
            average(job, step.inputs[SpectraJob::Spectra], firstSample, std::min(blockColumns, width - x),
                    means + frame * width + x);
        }
    });
}

} // namespace

Program tunedPipeline(const SpectraJob& job) {
    const Array backgrounds(ElementType::Float32, {job.frames, job.crop.width()});
    std::ranges::fill(backgrounds.values<float>(), 0);
    return {[=, fft = HostFft(job.points)](const Step& step) {
        if (job.bscanOutput >= 0 && job.subtractMean)
            findMeanLines(job, step, backgrounds.data<float>());
        parallelFor(job.lines(), grainFor(job.points), [&](std::int64_t first, std::int64_t last) {
            HWY_DYNAMIC_DISPATCH(processLines)(job, step, fft, backgrounds.data<float>(), first, last);
        });
    }};
}

} // namespace warpscope::fingerprint
#endif
