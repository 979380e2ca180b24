#pragma once

#include "app/model/report.h"

namespace warpscope {

QJsonObject toJson(const JobDescription& job);
QJsonObject toJson(const Report& report);

/// Throws InputError, naming the file, for anything but a whole report of a version that this program knows.
Report readReport(const QString& path);

} // namespace warpscope
