#include "compute/timing/job_timing.h"

namespace warpscope {

const VariantTiming* JobTiming::find(const std::string& id) const {
    const auto found = std::ranges::find(variants, id, &VariantTiming::id);
    return id.empty() || found == variants.end() ? nullptr : &*found;
}

const VariantTiming* JobTiming::find(VariantRole role) const {
    const auto found = std::ranges::find(variants, role, &VariantTiming::role);
    return found == variants.end() ? nullptr : &*found;
}

bool JobTiming::hasEveryTime() const {
    return !variants.empty() && std::ranges::all_of(variants, &VariantTiming::isMeasured) &&
           (serialName.empty() || serial.count > 0);
}

SpeedUp JobTiming::kernelSpeedUp() const {
    return kernelSpeedUpOf(challenger(), opponent());
}

SpeedUp JobTiming::totalSpeedUp() const {
    if (!challenger() || !opponent() || (!serialName.empty() && serial.count == 0))
        return {};
    return speedUpOf({challenger()->endToEnd, challenger()->isEstimate()},
                     {opponent()->endToEnd, opponent()->isEstimate()}, serial);
}

std::vector<JobTiming::Check> JobTiming::checksOf(const std::string& id) const {
    std::vector<Check> own = checks;
    std::erase_if(own, [&](const Check& check) { return check.variant != id; });
    return own;
}

bool JobTiming::resultsAgree() const {
    return std::ranges::all_of(checks, [this](const Check& check) {
        const VariantTiming* variant = find(check.variant);
        return check.agreement.holds() || (variant && variant->isWrongOnPurpose);
    });
}

SpeedUp kernelSpeedUpOf(const VariantTiming* challenger, const VariantTiming* opponent) {
    if (!challenger || !opponent)
        return {};
    return speedUpOf({challenger->kernel, challenger->isEstimate()},
                     {opponent->kernel, opponent->isEstimate()});
}

VariantTiming estimateFrom(VariantTiming onSample, double share) {
    for (Statistics* time : {&onSample.kernel, &onSample.upload, &onSample.download, &onSample.endToEnd}) {
        for (Milliseconds* figure : {&time->median, &time->spread, &time->low, &time->high})
            *figure /= share;
    }
    onSample.share = share;
    onSample.firstCall.reset();
    onSample.launches.clear();
    return onSample;
}

} // namespace warpscope
