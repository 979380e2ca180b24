#include "compute/timing/statistics.h"

#include "compute/timing/speed_up.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace warpscope {
namespace {

Milliseconds quantile(const std::vector<Milliseconds>& sorted, double share) {
    const double position = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    const std::size_t above = std::min(below + 1, sorted.size() - 1);
    return sorted[below] + (sorted[above] - sorted[below]) * (position - static_cast<double>(below));
}

} // namespace

void Samples::add(Milliseconds sample) {
    if (m_samples.size() == capacity)
        m_samples.pop_front();
    m_samples.push_back(sample);
}

Statistics Samples::statistics() const {
    if (m_samples.empty())
        return {};
    std::vector<Milliseconds> sorted(m_samples.begin(), m_samples.end());
    std::ranges::sort(sorted);
    // Order statistics: the number of samples below the true median is binomial for any distribution.
    const auto count = static_cast<double>(sorted.size());
    const auto outside =
        static_cast<std::size_t>(std::max(0.0, std::round(count / 2 - 0.98 * std::sqrt(count)) - 1));
    return {quantile(sorted, 0.5), (quantile(sorted, 0.75) - quantile(sorted, 0.25)) / 2,
            static_cast<int>(sorted.size()), sorted[outside], sorted[sorted.size() - 1 - outside]};
}

bool clearlyDifferent(const Statistics& first, const Statistics& second) {
    return speedUpOf({first}, {second}).hasWinner();
}

bool StoppingRule::isDone(const Statistics& statistics, Milliseconds spent) const {
    if (statistics.count == 0)
        return false;
    const bool settled =
        statistics.count >= fewestSamples && statistics.spread <= settledShare * statistics.median;
    return settled || spent >= timeLimit || statistics.count >= mostSamples;
}

} // namespace warpscope
