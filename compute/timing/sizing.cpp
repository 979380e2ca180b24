#include "compute/timing/sizing.h"

#include "compute/core/memory.h"
#include "compute/core/standard_variants.h"

namespace warpscope {

double affordableShare(const Workload& workload, const Budget& budget,
                       const std::function<Variant(const Workload&)>& pick, const Stream& stream,
                       const std::stop_token& stop) {
    const double memoryShare =
        std::min(1.0, static_cast<double>(budget.bytes) / static_cast<double>(workload.bytes));
    // The samples grow until one takes long enough to give a reliable time.
    for (double share = memoryShare / 4096;; share *= 8) {
        const Workload sample = workload.sample(share);
        UploadCache uploads(stream);
        Run run(sample, pick(sample), &uploads);
        run.poison(0);
        Milliseconds time = run.execute(stop);
        if (time < budget.time)
            time = run.execute(stop);
        const double estimate = budget.time / time * sample.operations / workload.operations;
        if (time > budget.time / 50 || share * 8 >= memoryShare)
            return std::min(estimate, memoryShare);
    }
}

MemoryFit memoryFitOf(const Workload& workload, bool withGpu) {
    double inputs = 0;
    for (const Array& input : workload.inputs)
        inputs += static_cast<double>(input.byteCount());
    const auto outputs = static_cast<double>(outputBytesOf(workload));
    // Scratch memory, plans and the flush of the L2 cache need room too.
    const auto shareOfRoom = [](std::int64_t available, double needed) {
        const std::int64_t spare = std::min(available / 2, std::int64_t{640} << 20);
        return std::min(1.0, static_cast<double>(available - spare) / needed);
    };
    // Each CPU variant holds the outputs, and the GPU's transfers need a page-locked copy of everything.
    return {shareOfRoom(availableHostBytes(), 2 * outputs + (withGpu ? inputs + outputs : 0)),
            withGpu ? shareOfRoom(availableDeviceBytes(), inputs + outputs) : 1.0};
}

} // namespace warpscope
