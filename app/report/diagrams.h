#pragma once

#include "app/model/report.h"
#include "widgets/painting/diagram.h"

namespace warpscope {

/// Each variant's rate against the job's operations per byte, under the machine's measured ceilings.
Diagram rooflineOf(const Ceilings& ceilings, const BenchmarkResult& result);

/// Time against size, with the crossings marked.
Diagram breakEvenOf(const BenchmarkResult& result);

QString rooflineCaption();

} // namespace warpscope
