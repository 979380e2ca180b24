#pragma once

#include "app/cli/arguments.h"
#include "app/window/main_window.h"

namespace warpscope {

std::vector<Parameter> windowOptions(const QString& defaultSize);

/// Shows the window, calls `use`, and returns its result as the exit status.
int withWindow(const Settings& settings, const std::function<int(MainWindow&)>& use);

} // namespace warpscope
