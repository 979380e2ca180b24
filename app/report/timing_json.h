#pragma once

#include "compute/timing/job_timing.h"

#include <QJsonObject>

// Converts a job's timing to and from the JSON keys of a case in a report.
namespace warpscope {

QJsonObject toJson(const Statistics& time);
/// `speedup`, `speedup_low`, `speedup_high` and `verdict`.
QJsonObject toJson(const SpeedUp& speedUp);
QJsonObject toJson(const JobTiming& timing);

// These throw InputError, naming the key.

double positive(const QJsonValue& object, const char* key);
Statistics statisticsIn(const QJsonValue& time);
JobTiming timingIn(const QJsonValue& entry);

} // namespace warpscope
