#pragma once

#include "app/scenes/job.h"
#include "compute/timing/job_timing.h"

namespace warpscope {

/// What was measured of one step, as captions quote it: text by the name between the braces.
using CaptionValues = QMap<QString, QString>;

/// `cpu` and `gpu` are the devices' names.
CaptionValues captionValuesOf(const JobTiming& timing, const QString& cpu, const QString& gpu);
/// On this machine.
CaptionValues captionValuesOf(const JobTiming& timing);
/// Whether the time of that name was scaled up from a sample.
bool isEstimate(const CaptionValues& values, const QString& name);
/// The scene's own figures.
CaptionValues captionValuesOf(const Presentation& presentation);

/// What the quotes of a timing are called.
inline const QStringList timingNames{
    "plain",    "cpu",      "gpu",        "upload",  "download",           "gpu_total",
    "tuning",   "speedup",  "end_to_end", "verdict", "end_to_end_verdict", "agreement",
    "cpu_name", "gpu_name", "serial",     "interval"};
/// What the name of a scene's figure starts with.
inline constexpr QLatin1String figurePrefix("figure.");

/// Throws InputError unless a case of the shipped report starts with `name`.
void checkRecordedCase(const QString& name);
/// Of such a case.
CaptionValues recordedValues(const QString& name);

} // namespace warpscope
