#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

/// From an optical coherence tomograph's spectra to B-scans and prints.
const Scene& fingerprintScene();

} // namespace warpscope
