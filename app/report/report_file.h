#pragma once

#include "app/model/report.h"

namespace warpscope {

inline const QStringList reportExtensions{"html", "json", "csv"};

/// Throws InputError if a report cannot be written there, before any work is spent.
void checkReportPath(const QString& path);

/// By extension: one self-contained page with the plots, JSON that can be opened again, or a row for each
/// timing.
void writeReport(const Report& report, const QString& path);

} // namespace warpscope
