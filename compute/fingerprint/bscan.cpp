#include "compute/fingerprint/bscan.h"

#include "compute/core/standard_variants.h"
#include "compute/fingerprint/voxels/reduction.h"

namespace warpscope::fingerprint {
namespace {

// Output 0 of `first` goes to scratch memory, and from there through `reduction`.
Workload thenReduced(const Workload& first, const Reduction& reduction) {
    const Layout between = first.outputs.front().layout;
    const Workload second = reductionWorkload(Array(between), reduction);
    Workload both = first;
    both.outputs.front().layout = second.outputs.front().layout;
    both.bytes += second.outputs.front().layout.byteCount() - between.byteCount();
    both.operations += second.operations;
    std::vector<Variant> variants = first.allVariants();
    for (Variant& variant : variants) {
        if (!variant.prepare)
            continue;
        variant.prepare =
            [between, one = variant.prepare,
             other = second.variantFor(variant.processor, variant.id).prepare](const Stream& stream) {
                const Array scratch = stream.isNull() ? Array(between) : allocateOnDevice(between, stream);
                const auto wireFirst = [scratch](const Step& step) {
                    Wiring wiring{{step.inputs.begin(), step.inputs.end()},
                                  {step.outputs.begin(), step.outputs.end()}};
                    wiring.outputs.front() = scratch;
                    return wiring;
                };
                const auto wireSecond = [scratch](const Step& step) {
                    return Wiring{{scratch}, {step.outputs.front()}};
                };
                return inTurn({{one(stream), wireFirst}, {other(stream), wireSecond}});
            };
    }
    both.setVariants(variants);
    return both;
}

} // namespace

Workload bscanWorkload(const Array& frame, const Pipeline& pipeline) {
    const auto [lines, frames] = pipeline.averaging;
    const Reduction averaging{
        .repeats = frames, .lineStep = lines, .inDecibels = pipeline.spectra.has_value()};
    if (!pipeline.spectra)
        return reductionWorkload(frame, averaging);
    if (pipeline.averaging == Averaging())
        return spectraWorkload(frame, *pipeline.spectra);
    Workload workload =
        thenReduced(spectraWorkload(frame.reshaped({frames, frame.extent(0) / frames, frame.extent(1)}),
                                    *pipeline.spectra),
                    averaging);
    workload.sample = [=, group = lines * frames](double share) {
        return bscanWorkload(frame.slice(0, shareOf(frame.extent(0) / group, share) * group), pipeline);
    };
    return workload;
}

} // namespace warpscope::fingerprint
