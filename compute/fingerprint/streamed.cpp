#include "compute/fingerprint/streamed.h"

#include "compute/core/copy.h"
#include "compute/core/gpu.h"
#include "compute/core/standard_variants.h"
#include "compute/fingerprint/lane.h"

#include <numeric>

namespace warpscope::fingerprint {
namespace {

enum class Way { Plain, Tuned, Cuda };

// Every frame's result, into the rows of `results`.
void gatherFrames(const Array& spectra, VolumePass pass, Way way, Lanes& lanes, const Array& results,
                  const std::stop_token& stop) {
    const Volume volume = Volume::of(spectra);
    pass.processor = way == Way::Cuda ? Processor::Gpu : Processor::Cpu;
    pass.take = [&](int frame, const Array& result, const std::string&) {
        copyPastCache(result, results.slice(frame, 1));
    };
    std::vector<int> frames(volume.frames);
    std::iota(frames.begin(), frames.end(), 0);
    if (way != Way::Plain) {
        streamFrames(volume, frames, pass, lanes, stop);
        return;
    }
    Lane lane(volume.frame, pass, true);
    for (const int frame : frames) {
        volume.read(frame, lane.input());
        pass.take(frame, lane.process(stop), {});
    }
}

// The lanes' plans and buffers last from one run to the next, as any prepared program's do.
std::vector<Variant> streamedVariants(const std::function<void(Way, Lanes&, const Step&)>& work) {
    const auto by = [=](Way way) {
        return [=](const Stream&) {
            return Program{
                [=, lanes = std::make_shared<Lanes>()](const Step& step) { work(way, *lanes, step); }};
        };
    };
    std::vector<Variant> variants{{"Plain CPU", Processor::Cpu, by(Way::Plain)},
                                  {"Tuned CPU", Processor::Cpu, by(Way::Tuned)}};
    if (builtWithCuda)
        variants.push_back({"CUDA", Processor::Gpu, by(Way::Cuda), true});
    return variants;
}

} // namespace

Workload streamedBscansWorkload(const Array& spectra, const Options& options) {
    Workload workload = spectraWorkload(spectra, options);
    workload.name = "streamed B-scans";
    workload.inputs = {spectra};
    workload.rungs.clear();
    workload.variants = streamedVariants([=](Way way, Lanes& lanes, const Step& step) {
        gatherFrames(step.inputs[0], {options}, way, lanes, step.outputs[0], step.stop);
    });
    workload.sample = [=](double share) {
        return streamedBscansWorkload(spectra.slice(0, shareOf(spectra.extent(0), share)), options);
    };
    return workload;
}

Workload streamedPrintsWorkload(const Array& spectra, const Options& options, Surroundings surroundings) {
    // B-scans differ in their last bits, and now and then that moves a layer by a bin.
    constexpr Tolerance tolerance{.absolute = 0.5, .outlierShare = 0.002};
    const Layout print{ElementType::Float32, {spectra.extent(0), spectra.extent(1)}};
    Workload workload = spectraWorkload(spectra, options);
    workload.name = "streamed prints";
    workload.inputs = {spectra};
    workload.rungs.clear();
    workload.outputs = {{"surface print", print, tolerance}, {"internal print", print, tolerance}};
    workload.variants = streamedVariants([=](Way way, Lanes& lanes, const Step& step) {
        const Array findings(ElementType::Float32, {print.shape[0], print.shape[1], FindingsPerLine});
        gatherFrames(step.inputs[0], {options, LayerOptions()}, way, lanes, findings, step.stop);
        copyPastCache(developPrint(findings, Print::Surface, surroundings), step.outputs[0]);
        copyPastCache(developPrint(findings, Print::Internal, surroundings), step.outputs[1]);
    });
    workload.sample = [=](double share) {
        return streamedPrintsWorkload(spectra.slice(0, shareOf(spectra.extent(0), share)), options,
                                      surroundings);
    };
    return workload;
}

} // namespace warpscope::fingerprint
