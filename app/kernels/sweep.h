#pragma once

#include "app/kernels/kernel_check.h"
#include "app/model/chart.h"

namespace warpscope {

/// A user's kernel with one value of a marked constant.
struct SweepResult {
    int value = 0;
    /// Of the launch with the most threads.
    std::int64_t blockThreads = 0;
    /// With a warm cache. Empty if `problem` says why.
    std::optional<Statistics> time;
    QString problem;
};

/// Compiles and checks the kernel for each of the constant's values, or for 16 of them, and times those that
/// are right and safe. Needs a usable GPU.
std::vector<SweepResult> sweep(const KernelCheck& check, const MarkedConstant& constant,
                               const Progress& progress);

/// Time against block size, or against the constant if that does not set the block size.
Chart sweepChart(const std::vector<SweepResult>& results, const QString& constant);
QString sweepLine(const SweepResult& result, const QString& constant);

} // namespace warpscope
