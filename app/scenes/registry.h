#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

/// In the order of the window's list, which also breaks ties in destinationOf(). Change the list only while
/// no window or command is running.
std::vector<const Scene*>& allScenes();

/// Throws std::logic_error if no scene offers that part.
template <typename T>
const Scene& firstSceneWith() {
    const auto found = std::ranges::find_if(allScenes(), &Scene::part<T>);
    return found != allScenes().end() ? **found : throw std::logic_error("no scene offers this part");
}

/// The scene of that command and input flag, or null.
const Scene* findScene(const QString& command, const QString& inputFlag = {});

/// The scene that a command alone selects. Throws InputError if there is none.
const Scene& sceneNamed(const QString& command);

/// The scenes' commands, each once.
QStringList sceneCommands();

struct Destination {
    const Scene* scene = nullptr;
    /// As in FileMatch.
    QString parameter;
};

/// Chooses a file's scene: `preferred` if it can use the file, and otherwise the best match.
Destination destinationOf(const InputFile& file, const Scene* preferred = nullptr);

} // namespace warpscope
