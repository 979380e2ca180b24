#include "app/report/report.h"

#include <cmath>

namespace warpscope {

std::vector<BenchmarkResult::Measured> BenchmarkResult::everyVariant() const {
    std::vector<Measured> all;
    for (const VariantTiming& variant : sample ? sample->variants : whole) {
        const auto found = std::ranges::find(whole, variant.name, &VariantTiming::name);
        all.push_back(found != whole.end() ? Measured{&*found, 1} : Measured{&variant, sample->share});
    }
    return all;
}

bool BenchmarkResult::resultsAgree() const {
    const auto allAgree = [](const std::vector<VariantTiming>& variants) {
        return std::all_of(variants.begin() + 1, variants.end(), [](const VariantTiming& variant) {
            return variant.isWrongOnPurpose || (variant.agreement && variant.agreement->holds());
        });
    };
    return allAgree(whole) && (!sample || allAgree(sample->variants));
}

std::optional<double> BenchmarkResult::breakEven(Milliseconds SweepPoint::* time) const {
    const auto lead = [&](const SweepPoint& point) { return std::log(point.holder / (point.*time)); };
    const auto lost = std::ranges::find_if(sweep.rbegin(), sweep.rend(),
                                           [&](const SweepPoint& point) { return lead(point) <= 0; });
    if (lost == sweep.rbegin())
        return std::nullopt;
    if (lost == sweep.rend())
        return 0;
    // Where the two lines cross on logarithmic axes.
    const SweepPoint& won = *(lost - 1);
    return lost->items * std::pow(won.items / lost->items, lead(*lost) / (lead(*lost) - lead(won)));
}

bool Report::resultsAgree() const {
    return std::ranges::all_of(cases, &BenchmarkResult::resultsAgree);
}

QString Report::device() const {
    return machine[ceilings.gpu ? "gpu" : "cpu"]["name"].toString();
}

} // namespace warpscope
