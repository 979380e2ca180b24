#pragma once

#include "app/work/scene_state.h"
#include "app/work/workload_runner.h"

namespace warpscope {

struct Arguments {
    /// Only the options that the user gave.
    Changes given;
    /// Every option, with its default if it was not given.
    Settings settings;
    QStringList positional;
};

/// Ends a command whose arguments include --help.
struct HelpRequest {
    QString text;
};

/// `usage` opens the help. Throws HelpRequest, or InputError for an unknown flag, a bad value, or more than
/// `mostPositional` other arguments.
Arguments parseArguments(const QStringList& words, const std::vector<Parameter>& options, int mostPositional,
                         const QString& usage);

constexpr Key<Backend> backendKey{"backend", "auto cuda cpu"};
constexpr Key<bool> jsonKey{"json"};
constexpr Key<bool> quickKey{"quick"};

Parameter backendOption();
Parameter jsonOption();

/// Throws DeviceError if CUDA was requested and no GPU is usable.
Backend chosenBackend(const Settings& settings);

/// `words` starts with a command. If several scenes share it, an input flag such as --decode selects one.
const Scene& chooseScene(const QStringList& words);

struct SceneArguments {
    SceneState state;
    Arguments arguments;
    /// The given options that are parameters of the scene.
    Changes changes;
};

/// `words` starts with the scene's name. `prefix` comes before that name in the usage line.
SceneArguments parseSceneArguments(const QStringList& words, const std::vector<Parameter>& commandOptions,
                                   const QString& prefix, int mostInputs = 1);

} // namespace warpscope
