#include "app/cli/window/window_start.h"

#include "app/kernels/check_report.h"
#include "app/kernels/kernel_job.h"
#include "app/model/timing_text.h"
#include "app/report/benchmark.h"
#include "app/report/recording.h"
#include "app/report/report_json.h"

#include <QJsonArray>

namespace warpscope {
namespace {

QJsonObject laneJson(const JobTiming& timing, const VariantTiming& variant) {
    QJsonObject lane{{"id", variant.id.c_str()},
                     {"ms", variant.kernel.median.count()},
                     {"total_ms", timing.total(variant).count()},
                     {"estimated", variant.isEstimate()},
                     {"runs", variant.kernel.count}};
    if (variant.processor == Processor::Gpu)
        lane.insert("ms_includes_transfers", variant.kernelIncludesTransfers());
    return lane;
}

} // namespace

QJsonObject panelJson(const Rendering& shown, const JobTiming& timing) {
    QJsonObject variants{{"plain_cpu", laneJson(timing, *timing.find(VariantRole::PlainCpu))},
                         {"tuned_cpu", laneJson(timing, *timing.find(VariantRole::TunedCpu))}};
    if (timing.gpu())
        variants.insert("gpu", laneJson(timing, *timing.gpu()));
    if (const VariantTiming* ours = timing.find(VariantRole::TunedGpu); ours && ours != timing.gpu())
        variants.insert("tuned_gpu", laneJson(timing, *ours));
    const ResultsVerdict::State results = resultsVerdict(timing).state;
    const JobDescription job = describeJob(shown);

    QJsonObject panel = toJson(timing.kernelSpeedUp());
    panel.insert("backend", timing.gpu() ? "cuda" : "cpu");
    panel.insert("canvas", QJsonArray{shown.screen.canvas.width(), shown.screen.canvas.height()});
    panel.insert("job", toJson(job));
    panel.insert("variants", variants);
    panel.insert("serial_ms", timing.serial.median.count());
    panel.insert("total_ratio", toJson(timing.totalSpeedUp()));
    panel.insert("results_agree", results == ResultsVerdict::State::Unknown
                                      ? QJsonValue()
                                      : results == ResultsVerdict::State::Agree);
    if (const auto* kernel = shown.job->part<KernelJob>())
        panel.insert("source", toJson(kernel->check()));
    if (const BenchmarkResult* like =
            timing.gpu() || shown.state.kernel ? nullptr : likeCase(builtInReport(), job.scene, timing.job))
        panel.insert("recorded", QJsonObject{{"device", builtInReport().device()},
                                             {"job", like->job.title()},
                                             {"kernel_ratio", toJson(like->timing.kernelSpeedUp())},
                                             {"total_ratio", toJson(like->timing.totalSpeedUp())}});
    return panel;
}

} // namespace warpscope
