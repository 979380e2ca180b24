#include "compute/core/workload.h"

#include "compute/core/error.h"
#include "compute/core/gpu.h"

#include <ranges>

namespace warpscope {
namespace {

const Variant* findIn(const Workload& workload, const std::function<bool(const Variant&)>& matches) {
    for (const std::vector<Variant>* list : {&workload.variants, &workload.rungs}) {
        if (const auto found = std::ranges::find_if(*list, matches); found != list->end())
            return &*found;
    }
    return nullptr;
}

} // namespace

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

std::vector<Variant> Workload::allVariants() const {
    std::vector<Variant> all = variants;
    all.insert(all.end(), rungs.begin(), rungs.end());
    std::ranges::stable_sort(all, {}, &Variant::role);
    return all;
}

// Programs that use the library expect just the plain and the tuned code in `variants`.
void Workload::setVariants(const std::vector<Variant>& all) {
    variants.clear();
    rungs.clear();
    for (const Variant& variant : all) {
        const bool isOnRequest = variant.role == VariantRole::Teaching || variant.role == VariantRole::Other;
        (isOnRequest || !variant.prepare ? rungs : variants).push_back(variant);
    }
    std::ranges::stable_sort(variants, {}, &Variant::role);
}

Workload Workload::with(const Variant& added) const {
    if (added.id.empty() || find(added.id))
        throw InputError("a new variant needs an id of its own, not \"" + added.id + '"');
    Workload larger = *this;
    larger.rungs.push_back(added);
    if (sample)
        larger.sample = [added, plainSample = sample](double share) {
            return plainSample(share).with(added);
        };
    return larger;
}

const Variant* Workload::find(const std::string& id) const {
    return findIn(*this, [&](const Variant& variant) { return !id.empty() && variant.id == id; });
}

const Variant* Workload::find(VariantRole role) const {
    return findIn(*this, [&](const Variant& variant) { return variant.role == role; });
}

const Variant& Workload::variantFor(Processor processor, const std::string& id) const {
    const VariantRole tuned = processor == Processor::Gpu ? VariantRole::TunedGpu : VariantRole::TunedCpu;
    for (const Variant* variant : {find(id), find(tuned)}) {
        if (variant && variant->processor == processor && variant->prepare)
            return *variant;
    }
    return fastest(processor);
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
    std::erase_if(all.rungs, [](const Variant& rung) { return !rung.prepare; });
    all.variants.insert(all.variants.end() - 1, all.rungs.begin(), all.rungs.end());
    all.rungs.clear();
    all.sample = [plainSample = sample](double share) { return plainSample(share).withRungs(); };
    return all;
}

Workload Workload::drivenBy(const std::string& rung) const {
    Workload driven = *this;
    if (const auto found = std::ranges::find(rungs, rung, &Variant::name);
        found != rungs.end() && found->prepare) {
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
    const auto join = [&](std::vector<Variant>& own, const std::vector<Variant>& others) {
        std::vector<Variant> joined;
        for (std::size_t i = 0; i < own.size(); ++i) {
            // A program that uses the library may give its variants no ids.
            const Variant* next = !own[i].id.empty() && second.find(VariantRole::PlainCpu)
                                      ? second.find(own[i].id)
                                  : own.size() == others.size() ? &others[i]
                                                                : nullptr;
            if (!next)
                continue;
            if (Variant& variant = joined.emplace_back(own[i]); variant.prepare) {
                variant.prepare = [=, one = variant.prepare, other = next->prepare](const Stream& stream) {
                    return inTurn({{one(stream), wireFirst}, {other(stream), wireSecond}});
                };
            }
        }
        own = joined;
    };
    join(both.variants, second.variants);
    join(both.rungs, second.rungs);
    return both;
}

} // namespace warpscope
