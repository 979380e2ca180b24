#include "compute/core/error.h"
#include "compute/core/parallel.h"
#include "compute/fingerprint/layer_search_host.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/fingerprint/layers_tuned.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace warpscope::fingerprint::HWY_NAMESPACE {

// Inlining the search here lets the compiler vectorise it for this instruction set.
HWY_FLATTEN void searchLinesByVectors(const LayerJob& job, const Step& step, std::int64_t first,
                                      std::int64_t last) {
    searchLines(job, step, first, last);
}

} // namespace warpscope::fingerprint::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace warpscope::fingerprint {

HWY_EXPORT(searchLinesByVectors);

Program tunedLayers(const LayerJob& job) {
    return {[job](const Step& step) {
        parallelFor(job.lines, grainFor(job.depths), [&](std::int64_t first, std::int64_t last) {
            throwIfCancelled(step.stop);
            HWY_DYNAMIC_DISPATCH(searchLinesByVectors)(job, step, first, last);
        });
    }};
}

} // namespace warpscope::fingerprint
#endif
