#pragma once

#include "app/model/report.h"

namespace warpscope {

QJsonObject toJson(const JobDescription& job);
QJsonObject toJson(const Report& report);

/// Throws an InputError that names the file, unless it holds a complete report in a known format version.
Report readReport(const QString& path);

} // namespace warpscope
