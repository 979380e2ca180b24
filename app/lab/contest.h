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
};

Difference differenceBetween(const Rendering& shown, const Variant& first, const Variant& second,
                             const std::stop_token& stop);

/// One side of a race.
class Runner {
public:
    /// Times a quick job outright. Of a slow one, it times a sample, and finish() is yet to be called.
    Runner(const Workload& workload, int variant, bool withTransfers, const std::stop_token& stop);

    Milliseconds time() const { return m_time; }
    bool isEstimate() const { return m_isEstimate; }
    /// Does the whole job once, and returns what that took.
    Milliseconds finish(const std::stop_token& stop) const;

private:
    Milliseconds timeOf(Workload workload, int runs, const std::stop_token& stop) const;

    Workload m_workload;
    int m_variant;
    bool m_withTransfers;
    Stream m_stream;
    Milliseconds m_time{};
    bool m_isEstimate = false;
};

/// The picture's main pane twice, side by side, from pixels in host memory.
Frame raceTrackOf(const Rendering& shown);

} // namespace warpscope
