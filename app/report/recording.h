#pragma once

#include "app/model/report.h"

// Results that were measured on another machine.
namespace warpscope {

inline const QString builtInReportPath = ":/reports/h200.json";

/// The built-in report, which is read on first use.
const Report& builtInReport();

/// Finds the scene's case that is most similar to `job`: first by kind, then by work per item and by size.
/// Returns null if the report has no case for the scene.
const BenchmarkResult* likeCase(const Report& report, const QString& scene, const JobSize& job);

/// The recorded speed-up, with the device and the job on which it was measured.
QString recordedSpeedUpText(const Report& report, const BenchmarkResult& result);

} // namespace warpscope
