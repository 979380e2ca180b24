#pragma once

#include "compute/core/error.h"
#include "compute/fingerprint/layer_search.h"

#include <algorithm>
#include <numeric>

namespace warpscope::fingerprint {

/// A Team of one CPU thread.
struct SingleThread {
    template <typename Function>
    static int largest(int first, int end, const Function& function) {
        int best = INT_MIN;
        for (int z = first; z < end; ++z)
            best = std::max(best, function(z));
        return best;
    }

    template <typename Test>
    static int firstWhere(int first, int end, const Test& test) {
        for (int z = first; z < end; ++z) {
            if (test(z))
                return z;
        }
        return -1;
    }
};

/// Lines [first, last) on this thread.
inline void searchLines(const LayerJob& job, const Step& step, std::int64_t first, std::int64_t last) {
    std::vector<int> sums(job.levelCount() + 1);
    const auto lineAt = [&](std::int64_t line) {
        return step.inputs[0].data<float>() + std::clamp<std::int64_t>(line, 0, job.lines - 1) * job.depths;
    };
    for (std::int64_t line = first; line < last; ++line) {
        throwIfCancelled(step.stop);
        const float* before = lineAt(line - 1);
        const float* own = lineAt(line);
        const float* after = lineAt(line + 1);
        int* levels = sums.data() + 1;
        for (int z = 0, depths = job.depths; z < depths; ++z)
            levels[LayerJob::margin + z] = levelOf(before[z], own[z], after[z]);
        for (int index = 0; index < LayerJob::margin + LayerJob::blindDepths; ++index)
            levels[index] = levels[LayerJob::margin + job.depthOfLevel(index)];
        std::partial_sum(sums.begin(), sums.end(), sums.begin());
        LineSearch<SingleThread>(job, sums.data())
            .run(step.outputs[0].data<float>() + line * FindingsPerLine, true);
    }
}

} // namespace warpscope::fingerprint
