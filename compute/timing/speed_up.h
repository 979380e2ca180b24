#pragma once

#include "compute/timing/statistics.h"

namespace warpscope {

/// How many times as fast one side is as the other, and how sure that is.
struct SpeedUp {
    /// A film's frozen figures store these numbers.
    enum class Outcome { Unmeasured = 0, Faster = 1, Slower = 2, NoClearDifference = 3, Noisy = 4 };

    Outcome outcome = Outcome::Unmeasured;
    double factor = 0;
    double low = 0;
    double high = 0;
    /// The runs scatter widely. There may be a winner all the same.
    bool isNoisy = false;
    bool isEstimate = false;

    bool hasWinner() const { return outcome == Outcome::Faster || outcome == Outcome::Slower; }
};

struct ComparedTime {
    Statistics time;
    /// Scaled up from a sample of the job.
    bool isEstimate = false;
};

/// The opponent's time over the challenger's, each with `shared` work added. The interval pairs the far ends
/// of the medians' own intervals, so it errs on the wide side.
SpeedUp speedUpOf(const ComparedTime& challenger, const ComparedTime& opponent,
                  const Statistics& shared = {});

} // namespace warpscope
