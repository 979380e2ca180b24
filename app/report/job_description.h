#pragma once

#include "app/model/report.h"
#include "app/work/renderer.h"

namespace warpscope {

/// Describes the job of a rendered picture, for a report.
JobDescription describeJob(const Rendering& shown);

/// Renders the scene's built-in sample as a machine without a GPU first shows it.
std::shared_ptr<const Rendering> renderSample(const Scene& scene);

} // namespace warpscope
