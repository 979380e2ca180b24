#pragma once

namespace warpscope {

/// Gives the running application the user's language, if there is a warpscope_LANGUAGE.qm under
/// warpscope/translations in a data folder.
void installTranslation();

/// Scenes keep the texts that they are made with, and are needed before the application is. Call it first.
void translateScenes();

} // namespace warpscope
