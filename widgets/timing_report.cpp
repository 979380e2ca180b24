#include "widgets/timing_report.h"

#include "widgets/format.h"

#include <cmath>

namespace warpscope {
namespace {

using SpeedUp = TimingReport::SpeedUp;

SpeedUp speedUpOf(const TimingReport& report, Statistics VariantTiming::* which) {
    if (report.variants.size() < 2)
        return {};
    const auto opponent =
        std::find_if(report.variants.rbegin() + 1, report.variants.rend(),
                     [](const VariantTiming& variant) { return variant.processor == Processor::Cpu; });
    const Statistics& challenger = report.variants.back().*which;
    const Statistics& holder = (*opponent).*which;
    if (challenger.count == 0 || holder.count == 0)
        return {};
    const double factor = holder.median / challenger.median;
    if (!clearlyDifferent(challenger, holder))
        return {SpeedUp::Outcome::WithinNoise, factor};
    return {factor > 1 ? SpeedUp::Outcome::Faster : SpeedUp::Outcome::Slower, factor};
}

} // namespace

QString SpeedUp::text() const {
    if (outcome == Outcome::Unmeasured)
        return "–";
    if (outcome == Outcome::WithinNoise)
        return tr("even");
    return factor < 0.1 ? "1/" + countText(std::llround(1 / factor)) : roundedText(factor) + "×";
}

bool TimingReport::isComplete() const {
    return !variants.empty() && std::ranges::all_of(variants, [](const VariantTiming& variant) {
        return variant.kernel.count >= 3;
    });
}

const VariantTiming* TimingReport::gpu() const {
    return !variants.empty() && variants.back().processor == Processor::Gpu ? &variants.back() : nullptr;
}

SpeedUp TimingReport::kernelSpeedUp() const {
    return speedUpOf(*this, &VariantTiming::kernel);
}

SpeedUp TimingReport::endToEndSpeedUp() const {
    return speedUpOf(*this, &VariantTiming::endToEnd);
}

std::optional<Agreement> TimingReport::agreement() const {
    if (variants.size() < 2)
        return std::nullopt;
    Agreement worst;
    for (const VariantTiming& variant : std::span(variants).subspan(1)) {
        if (!variant.agreement)
            return std::nullopt;
        worst = {variant.agreement->compared, std::max(worst.differing, variant.agreement->differing),
                 std::max(worst.largestError, variant.agreement->largestError), variant.agreement->allowed};
    }
    return worst;
}

QString agreementText(const Agreement& agreement) {
    return TimingReport::tr("%1 of %2 values differ; largest error %3")
        .arg(countText(agreement.differing), countText(agreement.compared),
             QString::number(agreement.largestError, 'g', 3));
}

} // namespace warpscope
