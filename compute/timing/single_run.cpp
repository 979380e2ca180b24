#include "compute/timing/single_run.h"

#include "compute/timing/finished_run.h"

namespace warpscope {

std::vector<Array> runOnce(const Workload& workload, const Variant& variant, const std::stop_token& stop,
                           StageTimes* times) {
    if (variant.finished)
        return variant.finished->outputs;
    StageTimes unused;
    StageTimes& sums = times ? *times : unused;
    UploadCache uploads(variant.processor == Processor::Gpu ? Stream(Stream::Priority::Background)
                                                            : Stream());
    if (const Stopwatch uploading; variant.needsDeviceArrays()) {
        for (const Array& input : workload.inputs)
            uploads.onDevice(input);
        uploads.stream().wait();
        sums.upload += uploading.elapsed();
    }
    Run run(workload, variant, &uploads);
    sums.kernel += run.execute(stop);
    std::vector<Array> outputs = run.outputs();
    if (const Stopwatch downloading; variant.needsDeviceArrays()) {
        std::ranges::transform(outputs, outputs.begin(), toHost);
        sums.download += downloading.elapsed();
    }
    return outputs;
}

std::vector<Array> compute(const Workload& workload, Processor processor, const std::stop_token& stop) {
    return runOnce(workload, workload.fastest(processor), stop);
}

} // namespace warpscope
