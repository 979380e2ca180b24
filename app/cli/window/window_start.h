#pragma once

#include "app/cli/arguments.h"
#include "app/window/main_window.h"
#include "app/work/renderer.h"
#include "compute/timing/job_timing.h"

namespace warpscope {

std::vector<Parameter> windowOptions(const QString& defaultSize, std::vector<Parameter> own);

/// Shows the window, calls `use`, and returns its result as the exit status.
int withWindow(const Settings& settings, const std::function<int(MainWindow&)>& use);

/// The timing panel's figures, for `gui --screenshot --json`.
QJsonObject panelJson(const Rendering& shown, const JobTiming& timing);

} // namespace warpscope
