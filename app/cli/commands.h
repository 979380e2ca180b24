#pragma once

// The command line. runCommandLine() dispatches to the commands below, which parse their options with
// arguments.h. scene_run.h runs one input and batch.h many. The commands that open a window are in window/.

#include "app/cli/console.h"

#include <QStringList>

namespace warpscope {

class Scene;
struct SceneCommand;

/// `words` excludes the program's name. Returns the exit status, and never throws.
int runCommandLine(const QStringList& words, const Console& console);

// Each command gets the words after its own name, and throws on failure.

/// `words` starts with the scene's name.
int runScene(const QStringList& words, const Console& console);
int runSceneCommand(const Scene& scene, const SceneCommand& command, const QStringList& words,
                    const Console& console);
int runRecord(const QStringList& words, const Console& console);
int runPresent(const QStringList& words, const Console& console);
int runBench(const QStringList& words, const Console& console);
int runWindowBench(const QStringList& words, const Console& console);
/// `words` starts with the scene's name.
int runSceneWindow(const QStringList& words, const Console& console);
int runWindow(const QStringList& words, const Console& console);

} // namespace warpscope
