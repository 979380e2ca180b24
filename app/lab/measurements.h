#pragma once

#include "app/model/report.h"

namespace warpscope {

/// The results of one job on one machine, either measured live or read from a recording.
struct Measurements {
    /// Names the machine and the job.
    QString caption;
    Ceilings ceilings;
    /// Empty until the job is measured, or if there is no recording.
    std::optional<BenchmarkResult> result;
};

} // namespace warpscope
