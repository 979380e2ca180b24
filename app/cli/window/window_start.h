#pragma once

#include "app/cli/arguments.h"
#include "app/window/main_window.h"

namespace warpscope {

/// Those that withWindow() reads.
std::vector<Parameter> windowOptions(const QString& defaultSize);

/// Shows the window, and returns what `use` makes of it.
int withWindow(const Settings& settings, const std::function<int(MainWindow&)>& use);

} // namespace warpscope
