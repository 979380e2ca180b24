#include "compute/core/parallel.h"
#include "compute/core/standard_variants.h"
#include "compute/network/neuron.h"

namespace warpscope::network {
namespace {

Program plainTraining(const TrainingJob& job) {
    return {[job](const Step& step) {
        for (int network = 0; network < job.networks; ++network)
            trainOnCpu(job, step, network, plainRowCode);
    }};
}

// Each row needs the one before it, so one network has work for one core.
Program tunedTraining(const TrainingJob& job) {
    return {[job](const Step& step) {
        parallelFor(job.networks, 1, [&](std::int64_t first, std::int64_t last) {
            for (std::int64_t network = first; network < last; ++network)
                trainOnCpu(job, step, static_cast<int>(network), tunedRowCode());
        });
    }};
}

} // namespace

std::vector<Variant> trainingVariants(const TrainingJob& job) {
    const Variant plain =
        plainCpuVariant(onCpu(job, plainTraining), {"network/training_plain.cpp", "forward"});
    const SourceLocation vectors{"network/training_tuned.cpp", "forward"};
    const Prepare cuda = onGpu(job, WARPSCOPE_IF_CUDA(cudaTraining));
    const SourceLocation kernel{"network/training_cuda.cu",
                                job.fitsInRegisters() ? "trainInRegisters" : "trainInMemory"};
    if (job.networks > 1) {
        return {plain,
                tunedCpuVariant(
                    onCpu(job, tunedTraining), vectors,
                    translatable("Compute",
                                 "Vectors run along the hidden units, and the cores share the networks.")),
                tunedGpuVariant(
                    cuda, kernel, translatable("Compute", "One warp per network"),
                    translatable("Compute",
                                 "The kernel that trains one network, with a warp for each learning rate and "
                                 "start. Thousands of networks are enough work to fill the GPU."))};
    }
    return {
        plain,
        tunedCpuVariant(onCpu(job, tunedTraining), vectors,
                        translatable("Compute", "Vectors run along the hidden units. Each row needs the one "
                                                "before it, so one network keeps just one core busy.")),
        teachingVariant("launch-an-operation", onGpu(job, WARPSCOPE_IF_CUDA(cudaTrainingByLaunches)),
                        {"network/ladder_cuda.cu", "launchUpdate"},
                        translatable("Compute", "One launch per operation"),
                        translatable("Compute", "Eight tiny launches and a blocking copy for every row. The "
                                                "GPU spends its time waiting for the host.")),
        teachingVariant(
            "cuda-graph", onGpu(job, WARPSCOPE_IF_CUDA(cudaTrainingByGraph)),
            {"network/ladder_cuda.cu", "recordUpdate"}, translatable("Compute", "The same as a CUDA graph"),
            translatable("Compute", "The eight launches are recorded once and replayed by one call, and the "
                                    "copy is gone. Each kernel must still end before the next starts.")),
        tunedGpuVariant(
            cuda, kernel, translatable("Compute", "The whole training in one kernel"),
            translatable(
                "Compute",
                "One warp trains row by row, with a small network's weights in registers. A CPU core is "
                "faster at such a chain of small steps. To fill the GPU, set Networks to 4096."))};
}

} // namespace warpscope::network
