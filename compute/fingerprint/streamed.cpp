#include "compute/fingerprint/streamed.h"

#include "compute/core/copy.h"
#include "compute/core/standard_variants.h"
#include "compute/fingerprint/lane.h"
#include "compute/fingerprint/skin/surfaces.h"

#include <cmath>
#include <numeric>

namespace warpscope::fingerprint {
namespace {

/// Puts every frame's result into the rows of an array.
using Gather = std::function<void(const Array& results)>;

// The lanes' plans and buffers last from one run to the next, as any prepared program's do.
void gatherFrames(const Volume& volume, VolumePass pass, Lanes& lanes, const Array& results,
                  const std::stop_token& stop) {
    pass.take = [&](const ProcessedFrame& frame) {
        if (frame.result.isNull())
            std::ranges::fill(results.slice(frame.number, 1).values<float>(), NAN);
        else
            copyNonTemporal(frame.result, results.slice(frame.number, 1));
    };
    std::vector<int> frames(volume.frames);
    std::iota(frames.begin(), frames.end(), 0);
    streamFrames(volume, frames, pass, lanes, stop);
}

// Extends one frame's workload and its variants to the whole volume.
Workload streamed(const Volume& volume, const VolumePass& pass,
                  const std::function<void(const Gather&, const Step&)>& work) {
    Workload workload = bscanWorkload(Array(volume.frame), pass.pipeline);
    if (pass.layers)
        workload.operations +=
            layersWorkload(Array(workload.outputs.front().layout), *pass.layers).operations;
    workload.inputs.clear();
    workload.bytes *= volume.frames;
    workload.operations *= volume.frames;
    workload.items *= volume.frames;
    std::vector<Variant> variants = workload.allVariants();
    for (Variant& variant : variants) {
        variant.movesItsOwnData = variant.processor == Processor::Gpu;
        if (variant.role == VariantRole::TunedGpu) {
            variant.title = translatable("Compute", "Frames on several streams");
            variant.lesson = translatable(
                "Compute",
                "Several frames are under way at once, each on its own stream, so reading, transfers and "
                "kernels overlap. The time includes them all. The spectra view shows one frame's kernels.");
            variant.source = {"fingerprint/lane.cpp", "process"};
        }
        if (!variant.prepare)
            continue;
        VolumePass own = pass;
        own.processor = variant.processor;
        own.variant = variant.id;
        if (variant.role == VariantRole::PlainCpu)
            own.mostLanes = 1;
        variant.prepare = [=](const Stream&) {
            return Program{[=, lanes = std::make_shared<Lanes>()](const Step& step) {
                work([&](const Array& results) { gatherFrames(volume, own, *lanes, results, step.stop); },
                     step);
            }};
        };
    }
    workload.setVariants(variants);
    return workload;
}

// From the middle, because a scan's first frames often show nothing.
Volume middleFrames(const Volume& volume, double share) {
    const auto frames = static_cast<int>(shareOf(volume.frames, share));
    return {volume.frame, frames,
            [read = volume.read, first = (volume.frames - frames) / 2](int frame, const Array& into) {
                read(first + frame, into);
            }};
}

} // namespace

Workload streamedBscansWorkload(const Volume& volume, const Pipeline& pipeline) {
    Workload workload =
        streamed(volume, {pipeline}, [](const Gather& gather, const Step& step) { gather(step.outputs[0]); });
    workload.name = "streamed B-scans";
    Shape& shape = workload.outputs.front().layout.shape;
    shape.insert(shape.begin(), volume.frames);
    workload.sample = [=](double share) {
        return streamedBscansWorkload(middleFrames(volume, share), pipeline);
    };
    return workload;
}

Workload streamedPrintsWorkload(const Volume& volume, const Pipeline& pipeline, const LayerOptions& layers,
                                const PrintOptions& printing, const std::vector<Print>& prints) {
    // B-scans differ in their last bits, and now and then that moves a layer by a bin.
    constexpr Tolerance tolerance{.absolute = 0.1, .outlierShare = 0.002};
    const Layout map{
        ElementType::Float32,
        {volume.frames, volume.frame.shape[0] / (pipeline.averaging.lines * pipeline.averaging.frames)}};
    Workload workload = streamed(volume, {pipeline, layers}, [=](const Gather& gather, const Step& step) {
        const Array findings(ElementType::Float32, {map.shape[0], map.shape[1], FindingsPerLine});
        gather(findings);
        const Array joined = joinFrames(findings, printing.twoWayShift ? *printing.twoWayShift
                                                                       : estimateTwoWayShift(findings));
        parallelFor(std::ssize(prints), 1, [&](std::int64_t first, std::int64_t last) {
            for (std::int64_t i = first; i < last; ++i)
                copyNonTemporal(developPrint(joined, prints[i], printing), step.outputs[i]);
        });
    });
    workload.name = "streamed prints";
    workload.outputs.assign(prints.size(), {"prints", map, tolerance});
    const std::int64_t width = pipeline.spectra ? pipeline.spectra->crop.width() : volume.frame.shape[1];
    workload.bytes =
        volume.frames * volume.frame.shape[0] * width * byteSize(volume.frame.type) + outputBytesOf(workload);
    workload.sample = [=](double share) {
        return streamedPrintsWorkload(middleFrames(volume, share), pipeline, layers, printing, prints);
    };
    return workload;
}

} // namespace warpscope::fingerprint
