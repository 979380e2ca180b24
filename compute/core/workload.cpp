#include "compute/core/workload.h"

#include "compute/core/error.h"
#include "compute/core/gpu.h"

namespace warpscope {

const Variant& Workload::fastest(Processor processor) const {
    const auto found = std::find_if(variants.rbegin(), variants.rend(),
                                    [&](const Variant& variant) { return variant.processor == processor; });
    if (found == variants.rend())
        throw DeviceError(gpuProblem());
    return *found;
}

} // namespace warpscope
