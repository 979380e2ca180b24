#pragma once

#include "app/files/output_file.h"
#include "app/model/report.h"

namespace warpscope {

inline const QStringList reportExtensions{"html", "json", "csv"};

/// The extension selects the format: a self-contained HTML page with plots, JSON that can be opened again, or
/// CSV with one row per timing.
std::vector<Backup> writeReport(const Report& report, const QString& path, const QStringList& inputs);

} // namespace warpscope
