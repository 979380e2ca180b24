#include "app/model/report.h"

#include <cmath>

namespace warpscope {

bool BenchmarkResult::isSameJobAs(const BenchmarkResult& other) const {
    return job.scene == other.job.scene && job.name == other.job.name && job.input == other.job.input &&
           job.settings == other.job.settings && bytes == other.bytes;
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
    return std::ranges::all_of(cases, &JobTiming::resultsAgree, &BenchmarkResult::timing);
}

QString Report::device() const {
    return machine[ceilings.gpu ? "gpu" : "cpu"]["name"].toString();
}

} // namespace warpscope
