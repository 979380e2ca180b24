#pragma once

#include "compute/fingerprint/pipeline.h"

// From raw samples to decibels in one kernel, for the usual lengths.
namespace warpscope::fingerprint {

/// Queues the B-scan. With a mean line, the tables' background has one for each frame.
using BscanLauncher = std::function<void(const Step&, const Tables&)>;

WARPSCOPE_HD const float* backgroundOf(const SpectraJob& job, const Tables& tables, std::int64_t line) {
    return tables.background + (job.subtractMean ? line / job.linesPerFrame * job.width : 0);
}

inline constexpr int mostSharedBytes = 48 * 1024;

inline bool fusedBscanFits(const SpectraJob& job) {
    return (job.points == 1024 || job.points == 2048 || job.points == 4096) && job.taps <= 4 &&
           sizeof(float) * job.width <= mostSharedBytes;
}

/// Builds with CUDA only.
BscanLauncher fusedBscan(const SpectraJob& job, const Stream& stream);

} // namespace warpscope::fingerprint
