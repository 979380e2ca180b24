#pragma once

#include "app/model/report.h"

namespace warpscope {

/// One machine's figures for one job: this machine's, or a recording's.
struct Measurements {
    /// Says whose they are, and of which job.
    QString caption;
    Ceilings ceilings;
    /// Nothing before it is measured, or where there is no recording.
    std::optional<BenchmarkResult> result;
};

} // namespace warpscope
