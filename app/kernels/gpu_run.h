#pragma once

#include "app/kernels/emulated_run.h"
#include "compute/timing/comparison.h"

namespace warpscope {

/// A user's kernel on the GPU, in a process of its own.
struct GpuRun {
    /// Runs the job that `checked` has run. Throws std::logic_error if that run was not safe, and Cancelled.
    GpuRun(const GpuBuild& build, const EmulatedRun& checked, const std::stop_token& stop);

    /// Empty if it ran to its end.
    QString error;
    QString printed;
    /// The launches of its timeline have their names and lines from `checked`.
    workbench::GpuReport report;

    /// The measurements alone, without the variant's names.
    VariantTiming timing(bool withColdCache) const;
};

} // namespace warpscope
