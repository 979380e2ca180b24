#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/work/export.h"

namespace warpscope {

constexpr Key<bool> seekKey{"seek"};

/// The result of running a scene on one input.
struct SceneRun {
    Exported exported;
    Milliseconds reading{};

    QJsonObject json(Milliseconds total) const;
    QString deviceName() const;
};

/// A context that prints the progress every two seconds.
WorkContext consoleContext(const Settings& settings, const Console& console);

/// Reads the input, runs the job, and writes to `path` unless it is empty. Needs the "backend" option.
SceneRun runInput(SceneState& state, const QString& path, const Arguments& arguments, const Console& console,
                  const QStringList& otherInputs = {});

/// Like runInput(), and prints the figures. Also needs the "json" option.
int exportAndReport(SceneState& state, const QString& path, const Arguments& arguments,
                    const Console& console);

/// Whether there are several inputs, a folder that the scene does not read as one, or an output name with {}.
bool isBatch(const SceneArguments& parsed);

/// Runs every input with the same settings, and continues after a failure. Returns the exit status.
int runBatch(const SceneArguments& parsed, const Console& console);

} // namespace warpscope
