#pragma once

#include "app/work/scene_state.h"

#include <map>

namespace warpscope {

using SceneStates = std::map<const Scene*, SceneState>;

/// A state whose document has been read, and the changes that led to it.
struct Loaded {
    SceneState state;
    Changes changes;
    /// Nothing was read: the changes are a guess at the file's layout, which the user must see first.
    bool needsImport = false;
};

/// `state` with another input (empty for the built-in sample), or the same one read again.
Loaded loadInput(SceneState state, const QString& path, const Changes& changes, const WorkContext& context);

/// Chooses each file's scene by its content, trying `preferred` first. Files of one scene are combined, such
/// as spectra and their calibration.
Loaded loadFiles(const SceneStates& states, const Scene* preferred, const QStringList& paths,
                 const WorkContext& context);

enum class TourKind { None, Tour, View };

/// Decides by the first [[step]] or [view] heading in the file.
TourKind tourKindOf(const InputFile& file);

} // namespace warpscope
