#include "compute/timing/speed_up.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace warpscope {
namespace {

// A ratio closer to 1 than this may be reversed when the program is started again.
constexpr double smallestLead = 1.02;
// The widest interval that still counts as a tie, as its upper end divided by its lower end.
constexpr double widestTie = 1.25;
constexpr double widestQuiet = 1.5;
// Factors that widen the interval in both directions, for errors that the runs cannot show.
constexpr double fewRunsAllowance = std::numbers::sqrt2;
constexpr double estimateAllowance = 1.25;

struct Interval {
    double low = 0;
    double high = 0;
};

Interval medianInterval(const Statistics& time) {
    if (time.high.count() > 0 || time.count == 0)
        return {time.low.count(), time.high.count()};
    // Older reports have only the quartiles. This is a box plot's notch, on a logarithmic scale.
    const double factor = 1 + 3.14 * (time.spread / time.median) / std::sqrt(time.count);
    return {time.median.count() / factor, time.median.count() * factor};
}

Interval withAllowance(const ComparedTime& side) {
    const double factor =
        (side.time.count < 3 ? fewRunsAllowance : 1) * (side.isEstimate ? estimateAllowance : 1);
    const Interval measured = medianInterval(side.time);
    return {measured.low / factor, measured.high * factor};
}

Interval ratioOf(Interval above, Interval below, Interval shared) {
    const auto ratio = [](double top, double bottom, double both) { return (top + both) / (bottom + both); };
    return {std::min(ratio(above.low, below.high, shared.low), ratio(above.low, below.high, shared.high)),
            std::max(ratio(above.high, below.low, shared.low), ratio(above.high, below.low, shared.high))};
}

} // namespace

SpeedUp speedUpOf(const ComparedTime& challenger, const ComparedTime& opponent, const Statistics& shared) {
    if (challenger.time.median.count() <= 0 || opponent.time.median.count() <= 0)
        return {};
    const Interval measured =
        ratioOf(medianInterval(opponent.time), medianInterval(challenger.time), medianInterval(shared));
    const auto [low, high] =
        ratioOf(withAllowance(opponent), withAllowance(challenger), withAllowance({shared}));
    using enum SpeedUp::Outcome;
    const SpeedUp::Outcome outcome = low > smallestLead        ? Faster
                                     : high < 1 / smallestLead ? Slower
                                     : high <= widestTie * low ? NoClearDifference
                                                               : Noisy;
    return {.outcome = outcome,
            .factor = (opponent.time.median + shared.median) / (challenger.time.median + shared.median),
            .low = low,
            .high = high,
            .isNoisy = outcome == Noisy || measured.high > widestQuiet * measured.low,
            .isEstimate = challenger.isEstimate || opponent.isEstimate};
}

} // namespace warpscope
