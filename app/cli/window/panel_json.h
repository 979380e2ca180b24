#pragma once

#include "app/work/renderer.h"
#include "compute/timing/job_timing.h"

#include <QJsonObject>

namespace warpscope {

/// The timing panel's figures, for `gui --screenshot --json`.
QJsonObject panelJson(const Rendering& shown, const JobTiming& timing);

} // namespace warpscope
