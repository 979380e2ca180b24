#pragma once

#include "app/work/scene_state.h"
#include "app/work/workload_runner.h"

namespace warpscope {

struct Arguments {
    /// Only those that were given.
    Changes given;
    /// With defaults for the rest.
    Settings settings;
    QStringList positional;
    bool wantsHelp = false;
};

/// Throws InputError for an unknown flag, a bad value, or more than `mostPositional` other arguments.
Arguments parseArguments(const QStringList& words, const std::vector<Parameter>& options, int mostPositional);

/// One entry for each option.
QString optionsHelp(const std::vector<Parameter>& options);

constexpr Key<Backend> backendKey{"backend", "auto cuda cpu"};
constexpr Key<bool> jsonKey{"json"};
constexpr Key<bool> quickKey{"quick"};

Parameter backendOption();
Parameter jsonOption();

/// Throws DeviceError if CUDA was asked for and cannot be had.
Backend chosenBackend(const Settings& settings);

/// A scene's command line.
/// `words` starts with its name, and a flag among them may pick one of several.
const Scene& chooseScene(const QStringList& words);

struct SceneArguments {
    SceneState state;
    Arguments arguments;
    /// The scene's own parameters among those given.
    Changes changes;
    QString help;
};

/// `words` starts with the scene's name. `prefix` is what stands before it in the usage line.
SceneArguments parseSceneArguments(const QStringList& words, const std::vector<Parameter>& commandOptions,
                                   const QString& prefix, int mostInputs = 1);

} // namespace warpscope
