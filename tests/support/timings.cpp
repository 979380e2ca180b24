#include "tests/support/timings.h"

#include "compute/core/standard_variants.h"
#include "compute/timing/variant_timer.h"

namespace warpscope::test {

Statistics statisticsOf(const std::vector<double>& times) {
    Samples samples;
    for (const double time : times)
        samples.add(Milliseconds(time));
    return samples.statistics();
}

JobTiming madeUpTiming(double plain, double tuned, double gpu, double transfers) {
    JobTiming timing{.checks = {{tunedCpuId, plainCpuId, 1, {100}}}, .isComplete = true};
    const auto add = [&](const Variant& variant, double kernel, double upload) {
        VariantTiming& entry = timing.variants.emplace_back(unmeasured(variant));
        entry.kernel = statisticsOf(std::vector(9, kernel));
        entry.endToEnd = statisticsOf(std::vector(9, kernel + upload));
        entry.upload = statisticsOf(std::vector(upload > 0 ? 9 : 0, upload));
    };
    add(plainCpuVariant({}, {}), plain, 0);
    add(tunedCpuVariant({}, {}, ""), tuned, 0);
    if (gpu > 0) {
        add(tunedGpuVariant({}, {}, "Kernel", ""), gpu, transfers);
        timing.gpuId = tunedGpuId;
        timing.checks.push_back({tunedGpuId, tunedCpuId, 1, {100}});
    }
    return timing;
}

VariantTiming& variantIn(JobTiming& timing, VariantRole role) {
    return *std::ranges::find(timing.variants, role, &VariantTiming::role);
}

} // namespace warpscope::test
