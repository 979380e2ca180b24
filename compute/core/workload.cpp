#include "compute/core/workload.h"

#include "compute/core/error.h"
#include "compute/core/gpu.h"

#include <ranges>

namespace warpscope {

Program inTurn(std::vector<ProgramPart> parts) {
    std::int64_t stepCount = 0;
    for (const ProgramPart& part : parts)
        stepCount += part.program.stepCount;
    const auto doStep = [parts = std::move(parts)](const Step& whole) {
        std::int64_t index = whole.index;
        auto part = parts.begin();
        for (; index >= part->program.stepCount; ++part)
            index -= part->program.stepCount;
        const Wiring wiring = part->wire(whole);
        part->program.step({wiring.inputs, wiring.outputs, whole.stream, whole.stop, index});
    };
    return {doStep, stepCount};
}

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
    const auto wireFirst = [inputs = std::ssize(first.inputs),
                            outputs = std::ssize(first.outputs)](const Step& step) {
        return Wiring{{step.inputs.begin(), step.inputs.begin() + inputs},
                      {step.outputs.begin(), step.outputs.begin() + outputs}};
    };
    const auto wireSecond = [inputs = std::ssize(first.inputs),
                             outputs = std::ssize(first.outputs)](const Step& step) {
        return Wiring{{step.inputs.begin() + inputs, step.inputs.end()},
                      {step.outputs.begin() + outputs, step.outputs.end()}};
    };
    const auto join = [&](Variant& variant, const Variant& next) {
        variant.prepare = [=, prepareFirst = variant.prepare](const Stream& stream) {
            return inTurn({{prepareFirst(stream), wireFirst}, {next.prepare(stream), wireSecond}});
        };
    };
    if (first.rungs.size() != second.rungs.size())
        both.rungs.clear();
    for (std::size_t i = 0; i < both.variants.size(); ++i)
        join(both.variants[i], second.variants.at(i));
    for (std::size_t i = 0; i < both.rungs.size(); ++i)
        join(both.rungs[i], second.rungs.at(i));
    return both;
}

} // namespace warpscope
