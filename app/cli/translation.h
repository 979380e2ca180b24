#pragma once

namespace warpscope {

/// Installs the user's language in the running application, if there is a warpscope_LANGUAGE.qm under
/// warpscope/translations in a data folder.
void installTranslation();

/// Call it first: scenes translate their texts when they are created, before the application exists.
void translateScenes();

} // namespace warpscope
