#include "compute/core/standard_variants.h"
#include "compute/fingerprint/fused_bscan.h"

namespace warpscope::fingerprint {
namespace {

Variant tunedKernel(const SpectraJob& job) {
    const Prepare prepare = onGpu(job, WARPSCOPE_IF_CUDA(cudaPipeline));
    if (job.bscanOutput < 0 && job.taps > 2)
        return tunedGpuVariant(
            prepare, {"fingerprint/pipeline_cuda.cu", "resampleByTaps"},
            translatable("Compute", "One block per line"),
            translatable("Compute", "A block crops and interpolates one line. Its threads write neighbouring "
                                    "points, so their stores are coalesced."));
    if (job.bscanOutput < 0)
        return tunedGpuVariant(
            prepare, {"fingerprint/pipeline_cuda.cu", "resampleLinearly"},
            translatable("Compute", "Several lines per thread"),
            translatable("Compute", "A thread reads its entries of the calibration table once, and uses them "
                                    "for several lines. What is left is little more than a copy."));
    if (!fusedBscanFits(job))
        return tunedGpuVariant(
            prepare, {"fingerprint/pipeline_cuda.cu", "makeFringes"},
            translatable("Compute", "Two kernels around cuFFT"),
            translatable("Compute", "The fused kernel does not fit this length or interpolation. One kernel "
                                    "makes the fringes, cuFFT transforms them, and another takes decibels."));
    return tunedGpuVariant(
        prepare, {"fingerprint/fused_bscan_cuda.cu", "lineToDecibels"},
        translatable("Compute", "One fused kernel"),
        translatable("Compute", "A block takes a line from crop to decibels in shared memory, with its own "
                                "FFT. Device memory sees only the input and the output."));
}

} // namespace

std::vector<Variant> pipelineVariants(const SpectraJob& job) {
    const bool transforms = job.bscanOutput >= 0;
    return {plainCpuVariant(onCpu(job, plainPipeline), {"fingerprint/pipeline_plain.cpp", "processLines"}),
            tunedCpuVariant(
                onCpu(job, tunedPipeline), {"fingerprint/pipeline_tuned.cpp", "processLinesAs"},
                transforms ? translatable("Compute", "A line stays in the cache through all its stages, with "
                                                     "vectors and FFTW, on every core.")
                           : translatable("Compute",
                                          "Vectors interpolate each line, and the cores share the lines.")),
            teachingVariant(
                "separate-kernels", onGpu(job, WARPSCOPE_IF_CUDA(cudaPipelineInStages)),
                {"fingerprint/ladder_cuda.cu", transforms ? "inStages" : "interpolatePoint"},
                transforms ? translatable("Compute", "Separate kernels")
                           : translatable("Compute", "One thread per point"),
                transforms
                    ? translatable("Compute",
                                   "One 1-D launch per stage, with a trip to the host between interpolation "
                                   "and FFT. That trip takes far longer than all the kernels.")
                    : translatable("Compute", "Every thread works out its line and its point, and reads the "
                                              "calibration table again.")),
            tunedKernel(job)};
}

} // namespace warpscope::fingerprint
