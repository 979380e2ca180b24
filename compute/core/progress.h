#pragma once

#include "compute/core/error.h"

#include <functional>
#include <stop_token>

namespace warpscope {

/// For work that may take long.
struct Progress {
    std::stop_token stop;
    /// Gets the share that is done, now and then. May be empty.
    std::function<void(double)> onReport;

    /// Throws Cancelled once the stop is requested.
    void report(double share) const {
        throwIfCancelled(stop);
        if (onReport)
            onReport(share);
    }
};

} // namespace warpscope
