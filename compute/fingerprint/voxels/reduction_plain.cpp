#include "compute/core/error.h"
#include "compute/core/standard_variants.h"
#include "compute/fingerprint/voxels/reduction.h"

namespace warpscope::fingerprint {
namespace {

Program plainReduction(const ReductionJob& job) {
    return {[job](const Step& step) {
        job.visitInput(step, [&](const auto* input) {
            for (int line = 0; line < job.lines; ++line) {
                throwIfCancelled(step.stop);
                for (int depth = 0; depth < job.depths; ++depth)
                    job.reduce(input, step.outputs[0].bytes(), line, depth);
            }
        });
    }};
}

} // namespace

Workload reductionWorkload(const Array& bscans, const Reduction& reduction) {
    const auto depths = static_cast<int>(bscans.extent(-1));
    const ReductionJob job{reduction, bscans.type(),
                           static_cast<int>(bscans.count() / depths / reduction.repeats), depths};
    const Layout layout{job.toBytes ? ElementType::UInt8 : ElementType::Float32, {job.lines, job.depths}};
    Workload workload{.name = "average",
                      .inputs = {bscans},
                      .outputs = {{"B-scan", layout, {.absolute = job.inDecibels ? 0.001 : 0}}},
                      .bytes = bscans.byteCount() + layout.byteCount(),
                      .operations = (job.inDecibels ? 20.0 : 2.0) * static_cast<double>(bscans.count()),
                      .items = static_cast<double>(job.repeats) * job.inputLines,
                      .itemName = "lines"};
    workload.sample = [=](double share) {
        const std::int64_t lines = shareOf(job.lines, share) * job.lineStep * job.repeats;
        return reductionWorkload(bscans.flattened().slice(0, lines * depths).reshaped({lines, depths}),
                                 reduction);
    };
    workload.setVariants(
        {plainCpuVariant(onCpu(job, plainReduction),
                         {"fingerprint/voxels/reduction_plain.cpp", "plainReduction"}),
         tunedCpuVariant(
             onCpu(job, tunedReduction), {"fingerprint/voxels/reduction_tuned.cpp", "reduceLinesAs"},
             translatable("Compute", "Vectors add up whole lines, and the cores share the lines.")),
         tunedGpuVariant(onGpu(job, WARPSCOPE_IF_CUDA(cudaReduction)),
                         {"fingerprint/voxels/voxels_cuda.cu", "reduceBlocks"},
                         translatable("Compute", "One thread per value"),
                         translatable("Compute",
                                      "Neighbouring threads read neighbouring depths, so their loads "
                                      "are coalesced."))});
    return workload;
}

} // namespace warpscope::fingerprint
