#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/work/export.h"

namespace warpscope {

constexpr Key<bool> seekKey{"seek"};

/// One input, done.
struct SceneRun {
    Exported exported;
    Milliseconds reading{};

    QJsonObject json(Milliseconds total) const;
    QString deviceName() const;
};

/// Tells of long work every two seconds.
WorkContext consoleContext(const Settings& settings, const Console& console);

/// Reads the input, does the job, and writes it to `path` if there is one. The arguments have "backend".
SceneRun runInput(SceneState& state, const QString& path, const Arguments& arguments, const Console& console);

/// The same, and prints the figures. The arguments also have "json".
int exportAndReport(SceneState& state, const QString& path, const Arguments& arguments,
                    const Console& console);

} // namespace warpscope
