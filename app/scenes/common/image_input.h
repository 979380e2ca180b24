#pragma once

#include "app/files/images/image_file.h"
#include "app/scenes/job.h"

// Page selection, shared by the scenes that open image files.

namespace warpscope {

constexpr Key<std::optional<int>> pageKey{"page"};
Parameter pageParameter();

/// Sets the page slider's range. Adds a note if there are several pages and the user has chosen none.
void describePages(Presentation& presentation, int pageCount, const Settings& settings);

} // namespace warpscope
