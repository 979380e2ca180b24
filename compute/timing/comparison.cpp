#include "compute/timing/comparison.h"

#include "compute/timing/sizing.h"
#include "compute/timing/variant_timer.h"

namespace warpscope {

struct Comparison::Lane {
    const Variant* variant = nullptr;
    std::unique_ptr<VariantTimer> timer;
    std::optional<Agreement> agreement;

    bool hasResult() const { return timer && timer->hasResult(); }
};

Comparison::Comparison(Workload workload, Stream stream, std::function<void()> beforeKernel)
    : m_workload(std::move(workload)), m_uploads(std::move(stream)), m_beforeKernel(std::move(beforeKernel)) {
    for (const Variant& variant : m_workload.variants) {
        if (variant.processor == Processor::Cpu || !m_uploads.stream().isNull())
            m_lanes.push_back({.variant = &variant});
    }
}

Comparison::~Comparison() = default;

int Comparison::variantCount() const {
    return static_cast<int>(m_lanes.size());
}

Milliseconds Comparison::measure(int index, const std::stop_token& stop) {
    Lane& lane = m_lanes.at(index);
    if (!lane.timer)
        lane.timer =
            std::make_unique<VariantTimer>(m_workload, *lane.variant, m_uploads, m_beforeKernel, stop);
    if (!lane.hasResult())
        lane.timer->runFirst(stop);
    const StageTimes times = lane.timer->run(stop);
    lane.timer->count(times);
    checkFinishedLanes();
    return times.kernel;
}

void Comparison::checkFinishedLanes() {
    const Lane& baseline = m_lanes.front();
    if (!baseline.hasResult())
        return;
    for (Lane& lane : std::span(m_lanes).subspan(1)) {
        if (lane.hasResult() && !lane.agreement)
            lane.agreement = lane.timer->agreementWith(*baseline.timer);
    }
}

double Comparison::operations() const {
    return m_lanes.front().timer ? m_lanes.front().timer->operations() : m_workload.operations;
}

VariantTiming Comparison::timing(int index) const {
    const Lane& lane = m_lanes.at(index);
    VariantTiming timing = lane.timer ? lane.timer->timing() : unmeasured(*lane.variant);
    timing.agreement = lane.agreement;
    return timing;
}

std::vector<VariantTiming> Comparison::timings() const {
    std::vector<VariantTiming> all;
    all.reserve(m_lanes.size());
    for (int index = 0; index < variantCount(); ++index)
        all.push_back(timing(index));
    return all;
}

double affordableShare(const Workload& workload, const Budget& budget, const std::stop_token& stop,
                       int variant, const Stream& stream) {
    return affordableShare(
        workload, budget, [=](const Workload& sample) { return sample.variants.at(variant); }, stream, stop);
}

} // namespace warpscope
