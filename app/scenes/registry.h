#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

/// In the order of the window's list. It also decides between claims to a file: see destinationOf().
const std::vector<const Scene*>& allScenes();

/// The scene of that command and input flag, or null.
const Scene* findScene(const QString& command, const QString& inputFlag = {});

/// The scene that a command alone selects. Throws InputError if there is none.
const Scene& sceneNamed(const QString& command);

/// The scenes' commands, each once.
QStringList sceneCommands();

struct Destination {
    const Scene* scene = nullptr;
    /// As in Claim.
    QString parameter;
};

/// Where a file belongs: in `preferred` if that can use it, else in the scene that it suits best.
Destination destinationOf(const InputFile& file, const Scene* preferred = nullptr);

} // namespace warpscope
