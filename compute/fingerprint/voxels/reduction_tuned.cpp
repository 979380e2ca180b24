#include "compute/core/error.h"
#include "compute/core/parallel.h"
#include "compute/fingerprint/voxels/reduction.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/fingerprint/voxels/reduction_tuned.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace warpscope::fingerprint::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::ScalableTag<float>;

// The buffers are arrays, whose slack takes the last vector's overhang.
template <typename Function>
HWY_INLINE void transformLine(float* line, int count, const Function& function) {
    for (int z = 0; z < count; z += static_cast<int>(hn::Lanes(Tag())))
        hn::StoreU(function(hn::LoadU(Tag(), line + z)), Tag(), line + z);
}

template <typename T>
void reduceLinesAs(const ReductionJob job, const T* input, void* output, int first, int last) {
    const Array buffers[] = {Array(ElementType::Float32, {job.inputDepths}),
                             Array(ElementType::Float32, {job.inputDepths})};
    auto* values = buffers[0].data<float>();
    auto* sums = buffers[1].data<float>();
    const auto nepers = hn::Set(Tag(), ReductionJob::nepersPerDecibel);
    const int start = job.reversesDepth ? job.inputDepths % job.depthStep : 0;
    for (int line = first; line < last; ++line) {
        std::fill_n(sums, job.inputDepths, 0);
        for (int part = 0; part < job.repeats * job.lineStep; ++part) {
            std::copy_n(input + job.startOf(line, part), job.inputDepths, values);
            if (job.inDecibels) {
                transformLine(values, job.inputDepths, [&](auto level) HWY_ATTR {
                    return hn::Exp(Tag(),
                                   hn::Mul(hn::Max(level, hn::Set(Tag(), ReductionJob::silence)), nepers));
                });
            }
            for (int z = 0; z < job.inputDepths; ++z)
                sums[z] += values[z];
        }
        std::fill_n(values, job.depths, 0);
        for (int offset = start; offset < start + job.depthStep; ++offset) {
            for (int z = 0; z < job.depths; ++z)
                values[z] += sums[offset + z * job.depthStep];
        }
        transformLine(values, job.depths, [&](auto sum) HWY_ATTR {
            const auto mean = hn::Mul(sum, hn::Set(Tag(), job.share));
            return job.inDecibels ? hn::Div(hn::Log(Tag(), mean), nepers) : mean;
        });
        if (job.reversesDepth)
            std::reverse(values, values + job.depths);
        const std::int64_t index = std::int64_t{line} * job.depths;
        if (job.toBytes) {
            std::uint8_t* bytes = static_cast<std::uint8_t*>(output) + index;
            for (int z = 0; z < job.depths; ++z)
                bytes[z] = job.byteOf(values[z]);
        } else {
            std::copy_n(values, job.depths, static_cast<float*>(output) + index);
        }
    }
}

void reduceLines(const ReductionJob& job, const Step& step, int first, int last) {
    job.visitInput(
        step, [&](const auto* input) { reduceLinesAs(job, input, step.outputs[0].bytes(), first, last); });
}

} // namespace warpscope::fingerprint::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace warpscope::fingerprint {

HWY_EXPORT(reduceLines);

Program tunedReduction(const ReductionJob& job) {
    return {[job](const Step& step) {
        parallelFor(job.lines, grainFor(job.inputDepths), [&](std::int64_t first, std::int64_t last) {
            throwIfCancelled(step.stop);
            HWY_DYNAMIC_DISPATCH(reduceLines)(job, step, static_cast<int>(first), static_cast<int>(last));
        });
    }};
}

} // namespace warpscope::fingerprint
#endif
