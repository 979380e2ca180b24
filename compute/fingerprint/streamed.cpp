#include "compute/fingerprint/streamed.h"

#include "compute/core/copy.h"
#include "compute/core/standard_variants.h"
#include "compute/fingerprint/lane.h"

#include <cmath>
#include <numeric>

namespace warpscope::fingerprint {
namespace {

/// Puts every frame's result into the rows of an array.
using Gather = std::function<void(const Array& results)>;

// The lanes' plans and buffers last from one run to the next, as any prepared program's do.
void gatherFrames(const Volume& volume, VolumePass pass, Lanes& lanes, const Array& results,
                  const std::stop_token& stop) {
    pass.take = [&](int frame, const Array& result, const std::string&) {
        if (result.isNull())
            std::ranges::fill(results.slice(frame, 1).values<float>(), NAN);
        else
            copyNonTemporal(result, results.slice(frame, 1));
    };
    std::vector<int> frames(volume.frames);
    std::iota(frames.begin(), frames.end(), 0);
    streamFrames(volume, frames, pass, lanes, stop);
}

// Extends one frame's workload and its variants to the whole volume.
Workload streamed(const Volume& volume, const VolumePass& pass,
                  const std::function<void(const Gather&, const Step&)>& work) {
    Workload workload = spectraWorkload(Array(volume.frame), pass.options);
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

Workload streamedBscansWorkload(const Volume& volume, const Options& options) {
    Workload workload =
        streamed(volume, {options}, [](const Gather& gather, const Step& step) { gather(step.outputs[0]); });
    workload.name = "streamed B-scans";
    Shape& shape = workload.outputs.front().layout.shape;
    shape.insert(shape.begin(), volume.frames);
    workload.sample = [=](double share) {
        return streamedBscansWorkload(middleFrames(volume, share), options);
    };
    return workload;
}

Workload streamedPrintsWorkload(const Volume& volume, const Options& options, const LayerOptions& layers,
                                Surroundings surroundings, const std::vector<Print>& prints) {
    // B-scans differ in their last bits, and now and then that moves a layer by a bin.
    constexpr Tolerance tolerance{.absolute = 0.5, .outlierShare = 0.002};
    const Layout map{ElementType::Float32, {volume.frames, volume.frame.shape[0]}};
    Workload workload = streamed(volume, {options, layers}, [=](const Gather& gather, const Step& step) {
        const Array findings(ElementType::Float32, {map.shape[0], map.shape[1], FindingsPerLine});
        gather(findings);
        for (std::size_t i = 0; i < prints.size(); ++i)
            copyNonTemporal(developPrint(findings, prints[i], surroundings), step.outputs[i]);
    });
    workload.name = "streamed prints";
    workload.outputs.assign(prints.size(), {"prints", map, tolerance});
    workload.bytes =
        map.count() * options.crop.width() * byteSize(volume.frame.type) + outputBytesOf(workload);
    workload.sample = [=](double share) {
        return streamedPrintsWorkload(middleFrames(volume, share), options, layers, surroundings, prints);
    };
    return workload;
}

} // namespace warpscope::fingerprint
