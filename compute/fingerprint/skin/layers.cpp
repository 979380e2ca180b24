#include "compute/fingerprint/skin/layers.h"

#include "compute/core/error.h"
#include "compute/core/standard_variants.h"
#include "compute/fingerprint/skin/layer_search.h"
#include "compute/timing/run.h"

namespace warpscope::fingerprint {

template <typename T>
T* SearchMemory::allocate(std::int64_t count, const Stream& stream) {
    const Layout layout{ElementType::UInt8, {count * static_cast<std::int64_t>(sizeof(T))}};
    m_arrays.push_back(stream.isNull() ? Array(layout) : allocateOnDevice(layout, stream));
    return reinterpret_cast<T*>(m_arrays.back().bytes());
}

SearchMemory::SearchMemory(const LayerJob& job, const Stream& stream) : m_frame{job} {
    const int cells = job.columns * job.depths;
    m_frame.state = allocate<FrameState>(1, stream);
    m_frame.columnStates = allocate<ColumnState>(job.columns, stream);
    m_frame.levels = allocate<std::uint8_t>(cells, stream);
    m_frame.streaks = allocate<int>(job.depths, stream);
    m_frame.steadyStreaks = allocate<int>(job.depths, stream);
    m_frame.scores = allocate<std::int16_t>(cells, stream);
    m_frame.moves = allocate<std::uint8_t>(cells, stream);
    m_frame.path = allocate<int>(job.columns, stream);
    m_frame.profile = allocate<int>(job.offsets, stream);
}

SearchFrame SearchMemory::frameFor(const Step& step) const {
    SearchFrame frame = m_frame;
    frame.bscan = step.inputs[0].data<float>();
    frame.findings = step.outputs[0].data<float>();
    return frame;
}

namespace {

std::vector<Variant> layerVariants(const LayerJob& job) {
    return {plainCpuVariant(onCpu(job, plainLayers), {"fingerprint/skin/layers_plain.cpp", "PlainTeam"}),
            tunedCpuVariant(
                onCpu(job, tunedLayers), {"fingerprint/skin/layers_tuned.cpp", "viterbiByVectors"},
                translatable("Compute", "Vectors run along the depth, and the cores share the columns.")),
            tunedGpuVariant(
                onGpu(job, WARPSCOPE_IF_CUDA(cudaLayers)), {"fingerprint/skin/layers_cuda.cu", "BlockTeam"},
                translatable("Compute", "One block per path"),
                translatable("Compute", "A warp filters each column. Then one block runs the Viterbi "
                                        "algorithm in shared memory, with one thread per depth."))};
}

} // namespace

void checkLayerOptions(const LayerOptions& options, int depths) {
    if (depths < fewestLayerDepths || depths > mostLayerDepths) {
        throw InputError("finding the skin needs B-scans of " + std::to_string(fewestLayerDepths) + " to " +
                         std::to_string(mostLayerDepths) + " depths, and these have " +
                         std::to_string(depths));
    }
    if (options.thinnest < 1 || options.thickest < options.thinnest || options.thickest > mostLayerDepths ||
        options.enFaceTop < 0 || options.enFaceThickness < 1)
        throw InputError("the epidermis's least thickness must be positive, and no more than its greatest");
}

Workload layersWorkload(const Array& bscan, const LayerOptions& options) {
    checkLayerOptions(options, static_cast<int>(bscan.extent(1)));
    const LayerJob job{static_cast<int>(bscan.extent(0)), static_cast<int>(bscan.extent(1)), options};
    Workload workload{.name = "layers",
                      .inputs = {bscan},
                      .outputs = {{"layers", {ElementType::Float32, {job.lines, FindingsPerLine}}}},
                      .bytes = bscan.byteCount(),
                      .operations =
                          45.0 * static_cast<double>(bscan.count()) + 150.0 * job.columns * job.depths,
                      .sample = [=](double share) {
                          return layersWorkload(bscan.slice(0, shareOf(job.lines, share)), options);
                      }};
    workload.setVariants(layerVariants(job));
    return workload;
}

Orientation likeliestOrientation(const std::vector<Array>& bscans, LayerOptions options,
                                 const std::vector<Orientation>& candidates, const std::stop_token& stop) {
    Orientation best = candidates.front();
    double toBeat = 0;
    for (const Orientation& candidate : candidates) {
        options.orientation = candidate;
        double confidence = 0;
        for (const Array& bscan : bscans) {
            const Array findings = compute(layersWorkload(bscan, options), Processor::Cpu, stop).front();
            for (std::int64_t line = 0; line < findings.extent(0); ++line)
                confidence += findings.at(line * FindingsPerLine + Confidence) /
                              static_cast<double>(findings.extent(0));
        }
        if (candidate == candidates.front()) {
            toBeat = 1.3 * confidence + 0.15 * static_cast<double>(bscans.size());
        } else if (confidence > toBeat) {
            toBeat = confidence;
            best = candidate;
        }
    }
    return best;
}

} // namespace warpscope::fingerprint
