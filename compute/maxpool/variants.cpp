#include "compute/core/standard_variants.h"
#include "compute/maxpool/geometry.h"

namespace warpscope::maxpool {
namespace {

using Layers = std::vector<PoolJob>;

// Each layer's program, fed with the output of the one before.
template <auto makeProgram, typename... Extra>
Program stacked(const Layers& layers, const Extra&... extra) {
    if (layers.size() == 1)
        return makeProgram(layers.front(), extra...);
    const std::ptrdiff_t each = layers.front().indices ? 2 : 1;
    std::vector<ProgramPart> parts;
    for (const PoolJob& job : layers) {
        parts.push_back({makeProgram(job, extra...), [=, first = each * std::ssize(parts)](const Step& step) {
                             return Wiring{
                                 {first == 0 ? step.inputs[0] : step.outputs[first - each]},
                                 {step.outputs.begin() + first, step.outputs.begin() + first + each}};
                         }});
    }
    return inTurn(std::move(parts));
}

#define STACKED_KERNELS(program) WARPSCOPE_IF_CUDA((stacked<program, Stream>))

Variant tunedCpu(const Layers& layers) {
    const PoolJob job = layers.front().trimmed();
    const Prepare prepare = onCpu(layers, stacked<tunedPool>);
    if (!job.indices && job.operation != Operation::Average && !job.isMostlyPadding())
        return tunedCpuVariant(
            prepare, {"maxpool/pool_tuned.cpp", "BandPooler"},
            translatable("Compute", "Rows and columns are pooled separately, with vectors, on every core."));
    return tunedCpuVariant(
        prepare, {"maxpool/pool_tuned.cpp", "tunedPool"},
        translatable("Compute", "The cores share the rows. Large windows reuse the work of their neighbours. "
                                "This job has no hand-written vector code."));
}

} // namespace

std::vector<Variant> poolVariants(const Layers& layers) {
    std::vector<Variant> all{
        plainCpuVariant(onCpu(layers, stacked<plainPool>), {"maxpool/geometry.h", "poolWindow"}),
        tunedCpu(layers),
        teachingVariant("block-a-plane", onGpu(layers, STACKED_KERNELS(cudaPoolByLoneThread)),
                        {"maxpool/ladder_cuda.cu", "cudaPoolByLoneThread"},
                        translatable("Compute", "One block of one thread per plane"),
                        translatable("Compute",
                                     "A common first attempt. A warp always has 32 lanes, so with one thread "
                                     "in each block, 31 of them are idle.")),
        teachingVariant(
            "thread-a-plane", onGpu(layers, STACKED_KERNELS(cudaPoolByPlane)),
            {"maxpool/ladder_cuda.cu", "poolByPlane"}, translatable("Compute", "One thread per plane"),
            translatable(
                "Compute",
                "The outermost loop becomes the threads. With few planes, nearly all of the GPU is idle. "
                "With many, neighbouring threads read far apart, so their loads are not coalesced.")),
        wrongOnPurpose(teachingVariant(
            "racing-threads", onGpu(layers, STACKED_KERNELS(cudaPoolRacing)),
            {"maxpool/ladder_cuda.cu", "poolRacing"},
            translatable("Compute", "3-D launch (wrong on purpose)"),
            translatable(
                "Compute",
                "Several threads share each window. They all update the same output without "
                "synchronisation, so a smaller value can be written last. See the Difference tab."))),
        teachingVariant(
            "thread-an-output", onGpu(layers, STACKED_KERNELS(cudaPoolByOutput)),
            {"maxpool/ladder_cuda.cu", "poolByOutput"}, translatable("Compute", "One thread per output"),
            translatable("Compute",
                         "Each thread owns one output, so nothing races, and neighbouring threads' loads are "
                         "coalesced. Index arithmetic and narrow loads still hold it back.")),
        tunedGpuVariant(
            onGpu(layers, STACKED_KERNELS(cudaPool)), {"maxpool/pool_cuda.cu", "chooseProgram"},
            translatable("Compute", "Chosen for the geometry"),
            translatable("Compute",
                         "The kernel is chosen for the job: wide loads or shared rows for small windows, "
                         "van Herk/Gil-Werman for large windows, and otherwise one thread per output."))};
    if (layers.front().operation != Operation::Max)
        std::erase_if(all, [](const Variant& variant) { return variant.role == VariantRole::Teaching; });
    return all;
}

} // namespace warpscope::maxpool
