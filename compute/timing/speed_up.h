#pragma once

#include "compute/timing/statistics.h"

namespace warpscope {

/// The ratio of two variants' speeds, with its confidence interval.
struct SpeedUp {
    /// Films store these numbers, so they must not change.
    enum class Outcome { Unmeasured = 0, Faster = 1, Slower = 2, NoClearDifference = 3, Noisy = 4 };

    Outcome outcome = Outcome::Unmeasured;
    double factor = 0;
    double low = 0;
    double high = 0;
    /// The times vary widely. There may still be a clear winner.
    bool isNoisy = false;
    bool isEstimate = false;

    bool hasWinner() const { return outcome == Outcome::Faster || outcome == Outcome::Slower; }
};

struct ComparedTime {
    Statistics time;
    /// Scaled up from a sample of the job.
    bool isEstimate = false;
};

/// The opponent's time divided by the challenger's, each with `shared` work added. The interval is
/// conservative: it combines the opposite ends of the two medians' intervals.
SpeedUp speedUpOf(const ComparedTime& challenger, const ComparedTime& opponent,
                  const Statistics& shared = {});

} // namespace warpscope
