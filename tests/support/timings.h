#pragma once

#include "compute/timing/job_timing.h"

// Timings made up of given numbers.
namespace warpscope::test {

/// Of these milliseconds.
Statistics statisticsOf(const std::vector<double>& times);

/// Nine runs of exactly these times each, and without a GPU if its time is 0. All results agree.
JobTiming madeUpTiming(double plain, double tuned, double gpu = 0, double transfers = 0);
VariantTiming& variantIn(JobTiming& timing, VariantRole role);

} // namespace warpscope::test
