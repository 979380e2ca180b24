#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

/// From an optical coherence tomograph's spectra to a B-scan.
const Scene& fingerprintScene();

} // namespace warpscope
