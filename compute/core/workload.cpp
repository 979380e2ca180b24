#include "compute/core/workload.h"

#include "compute/core/error.h"
#include "compute/core/gpu.h"

#include <ranges>

namespace warpscope {

const Variant& Workload::fastest(Processor processor) const {
    const auto newestFirst = std::views::reverse(variants);
    const auto found = std::ranges::find(newestFirst, processor, &Variant::processor);
    if (found == newestFirst.end())
        throw DeviceError(gpuProblem());
    return *found;
}

Workload Workload::withRungs() const {
    Workload all = *this;
    all.variants.insert(all.variants.end() - 1, rungs.begin(), rungs.end());
    all.rungs.clear();
    all.sample = [plainSample = sample](double share) { return plainSample(share).withRungs(); };
    return all;
}

Workload Workload::drivenBy(const std::string& rung) const {
    Workload driven = *this;
    if (const auto found = std::ranges::find(rungs, rung, &Variant::name); found != rungs.end()) {
        driven.variants.back() = *found;
        driven.sample = [rung, plainSample = sample](double share) {
            return plainSample(share).drivenBy(rung);
        };
    }
    return driven;
}

Workload bothOf(const Workload& first, const Workload& second) {
    Workload both = first;
    both.inputs.insert(both.inputs.end(), second.inputs.begin(), second.inputs.end());
    both.outputs.insert(both.outputs.end(), second.outputs.begin(), second.outputs.end());
    both.bytes += second.bytes;
    both.operations += second.operations;
    both.sample = [=](double share) { return bothOf(first.sample(share), second.sample(share)); };
    both.items += second.items;
    both.countOperations = nullptr;
    const auto join = [&](Variant& variant, const Variant& next) {
        variant.prepare = [=, prepareFirst = variant.prepare](const Stream& stream) {
            const Program earlier = prepareFirst(stream);
            const Program later = next.prepare(stream);
            const auto step = [=, inputs = first.inputs.size(),
                               outputs = first.outputs.size()](const Step& whole) {
                if (whole.index < earlier.stepCount)
                    earlier.step({whole.inputs.first(inputs), whole.outputs.first(outputs), whole.stream,
                                  whole.stop, whole.index});
                else
                    later.step({whole.inputs.subspan(inputs), whole.outputs.subspan(outputs), whole.stream,
                                whole.stop, whole.index - earlier.stepCount});
            };
            return Program{step, earlier.stepCount + later.stepCount};
        };
    };
    for (std::size_t i = 0; i < both.variants.size(); ++i)
        join(both.variants[i], second.variants.at(i));
    for (std::size_t i = 0; i < both.rungs.size(); ++i)
        join(both.rungs[i], second.rungs.at(i));
    return both;
}

} // namespace warpscope
