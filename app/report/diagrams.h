#pragma once

#include "app/model/chart.h"
#include "app/model/report.h"

namespace warpscope {

/// Plots each variant's throughput against arithmetic intensity, under the machine's measured ceilings.
Chart rooflineOf(const Ceilings& ceilings, const BenchmarkResult& result);

/// Plots time against job size, and marks the break-even points.
Chart breakEvenOf(const BenchmarkResult& result);

QString rooflineCaption();

} // namespace warpscope
