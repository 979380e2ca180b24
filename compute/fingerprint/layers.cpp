#include "compute/fingerprint/layers.h"

#include "compute/core/error.h"
#include "compute/core/standard_variants.h"
#include "compute/fingerprint/layer_search_host.h"

namespace warpscope::fingerprint {

Program plainLayers(const LayerJob& job) {
    return {[job](const Step& step) { searchLines(job, step, 0, job.lines); }};
}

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
    const LayerJob job{static_cast<int>(bscan.extent(0)), static_cast<int>(bscan.extent(1)), options};
    checkLayerOptions(options, job.depths);
    Workload workload{.name = "layers",
                      .inputs = {bscan},
                      .outputs = {{"layers", {ElementType::Float32, {job.lines, FindingsPerLine}}}},
                      .bytes = bscan.byteCount(),
                      .operations = 40.0 * static_cast<double>(bscan.count()),
                      .sample = [=](double share) {
                          return layersWorkload(bscan.slice(0, shareOf(job.lines, share)), options);
                      }};
    workload.setVariants(layerVariants(job));
    return workload;
}

} // namespace warpscope::fingerprint
