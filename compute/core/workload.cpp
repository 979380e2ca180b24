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

Workload bothOf(const Workload& first, const Workload& second) {
    Workload both = first;
    both.inputs.insert(both.inputs.end(), second.inputs.begin(), second.inputs.end());
    both.outputs.insert(both.outputs.end(), second.outputs.begin(), second.outputs.end());
    both.bytes += second.bytes;
    both.operations += second.operations;
    both.sample = [=](double share) { return bothOf(first.sample(share), second.sample(share)); };
    for (std::size_t i = 0; i < both.variants.size(); ++i) {
        both.variants[i].prepare = [=](const Stream& stream) {
            const Program earlier = first.variants[i].prepare(stream);
            const Program later = second.variants.at(i).prepare(stream);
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
    }
    return both;
}

} // namespace warpscope
