#pragma once

#include "app/files/images/image_file.h"
#include "app/scenes/job.h"

// What the scenes that take any picture share.

namespace warpscope {

constexpr Key<std::optional<int>> pageKey{"page"};
Parameter pageParameter();

/// Offers the pages, and says which one is shown if the user has not chosen.
void describePages(Presentation& presentation, int pageCount, const Settings& settings);

} // namespace warpscope
