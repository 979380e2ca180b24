#pragma once

#include "app/work/renderer.h"
#include "compute/timing/agreement.h"

namespace warpscope {

// What the race and the difference view work out, away from the GUI thread.

/// Those of the picture's job that can run where it was made, from slow to fast.
std::vector<Variant> variantsFor(const Rendering& shown);

struct Difference {
    /// Both pictures, and where their values differ.
    std::shared_ptr<const Frame> frame;
    Agreement agreement;
    QString tolerance;
};

Difference differenceBetween(const Rendering& shown, const Variant& first, const Variant& second,
                             const std::stop_token& stop);

/// The picture's main pane twice, side by side, from pixels in host memory.
Frame raceFrameOf(const Rendering& shown);

} // namespace warpscope
