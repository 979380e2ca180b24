#include "compute/core/error.h"
#include "compute/fingerprint/voxels/ray.h"

namespace warpscope::fingerprint {

Program plainRays(const RayJob& job) {
    return {[job](const Step& step) {
        const RayCaster caster(job, step);
        for (int y = 0; y < job.height; ++y) {
            throwIfCancelled(step.stop);
            for (int x = 0; x < job.width; ++x)
                caster.cast(x, y);
        }
    }};
}

} // namespace warpscope::fingerprint
