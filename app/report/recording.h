#pragma once

#include "app/model/report.h"

// Figures that were measured on another machine.
namespace warpscope {

inline const QString shippedReportPath = ":/reports/h200.json";

/// Read when it is first needed.
const Report& shippedReport();

/// The scene's case that is most like that job: of its kind if there is one, and then closest in the work for
/// each item and in size. Null if the report has nothing on the scene.
const BenchmarkResult* likeCase(const Report& report, const QString& scene, const JobSize& job);

/// Says that it is recorded, where, and of which job.
QString recordedSpeedUpText(const Report& report, const BenchmarkResult& result);

} // namespace warpscope
