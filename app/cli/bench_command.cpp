#include "app/cli/arguments.h"
#include "app/cli/benchmark.h"
#include "app/cli/commands.h"
#include "app/cli/machine.h"
#include "app/scenes/registry.h"
#include "compute/core/gpu.h"
#include "widgets/format.h"

#include <QJsonArray>

namespace warpscope {
namespace {

QJsonObject toJson(const Statistics& time) {
    return {{"median_ms", time.median.count()}, {"spread_ms", time.spread.count()}, {"count", time.count}};
}

QJsonArray toJson(const std::vector<VariantTiming>& variants) {
    QJsonArray list;
    for (const VariantTiming& variant : variants) {
        const bool onGpu = variant.processor == Processor::Gpu;
        QJsonObject entry{{"name", variant.name.c_str()},
                          {"backend", onGpu ? "cuda" : "cpu"},
                          {"kernel", toJson(variant.kernel)}};
        if (variant.upload.count > 0) {
            entry.insert("upload", toJson(variant.upload));
            entry.insert("download", toJson(variant.download));
            entry.insert("end_to_end", toJson(variant.endToEnd));
            entry.insert("first_call_ms", variant.firstCall->count());
        }
        if (const auto& agreement = variant.agreement) {
            entry.insert("agreement", QJsonObject{{"with", variants.front().name.c_str()},
                                                  {"compared", static_cast<qint64>(agreement->compared)},
                                                  {"differing", static_cast<qint64>(agreement->differing)},
                                                  {"largest_error", agreement->largestError}});
        }
        list.append(entry);
    }
    return list;
}

QJsonObject toJson(const Scene& scene, const BenchmarkResult& result) {
    QJsonObject entry{{"scene", scene.info().command},
                      {"name", result.name},
                      {"bytes", static_cast<qint64>(result.bytes)},
                      {"variants", toJson(result.whole)},
                      {"results_agree", result.resultsAgree()}};
    if (result.sample)
        entry.insert("sample", QJsonObject{{"share", result.sample->share},
                                           {"variants", toJson(result.sample->variants)}});
    if (result.copy)
        entry.insert("device_copy", toJson(*result.copy));
    if (result.gpuShare)
        entry.insert("gpu_share_of_ceiling", *result.gpuShare);
    if (result.linesPerSecond)
        entry.insert("lines_per_s", *result.linesPerSecond);
    if (result.cpuShare)
        entry.insert("cpu_share_of_ceiling", *result.cpuShare);
    if (!result.goal.isEmpty())
        entry.insert("goal", QJsonObject{{"target", result.goal}, {"met", result.goalIsMet}});
    return entry;
}

QJsonObject toJson(const Ceilings& ceilings) {
    QJsonObject entry{{"cpu_float_fma_per_s", ceilings.cpu.floats},
                      {"cpu_double_fma_per_s", ceilings.cpu.doubles}};
    if (const auto& gpu = ceilings.gpu) {
        entry.insert("gpu_float_fma_per_s", gpu->fma.floats);
        entry.insert("gpu_double_fma_per_s", gpu->fma.doubles);
        entry.insert("device_copy_bytes_per_s", gpu->copyBytesPerSecond);
        entry.insert("upload_bytes_per_s", gpu->uploadBytesPerSecond);
        entry.insert("download_bytes_per_s", gpu->downloadBytesPerSecond);
        entry.insert("empty_launch_ms", gpu->emptyLaunch.count());
    }
    return entry;
}

QString ceilingsText(const Ceilings& ceilings) {
    const auto giga = [](double rate) { return roundedText(rate / 1e9); };
    const auto flops = [&](const FmaRates& rates) {
        return QObject::tr("%1 GFLOP/s float, %2 double")
            .arg(giga(2 * rates.floats), giga(2 * rates.doubles));
    };
    QString text = QObject::tr("\nCeilings\n  CPU  %1").arg(flops(ceilings.cpu));
    if (const auto& gpu = ceilings.gpu) {
        text += QObject::tr("\n  GPU  %1; copy %2 GB/s; upload %3, download %4 GB/s; empty launch %5")
                    .arg(flops(gpu->fma), giga(gpu->copyBytesPerSecond), giga(gpu->uploadBytesPerSecond),
                         giga(gpu->downloadBytesPerSecond), timeText(gpu->emptyLaunch));
    }
    return text;
}

void printVariants(const std::vector<VariantTiming>& variants, const Console& console) {
    for (const VariantTiming& variant : variants) {
        const Statistics& time = variant.kernel;
        QString line = QString("  %1%2 ± %3n = %4")
                           .arg(variant.name.c_str(), -10)
                           .arg(timeText(time.median), 9)
                           .arg(timeText(time.spread), -11)
                           .arg(time.count, -5);
        if (variant.agreement)
            line += (variant.agreement->holds() ? QObject::tr("agrees: ") : QObject::tr("DIFFERS: ")) +
                    agreementText(*variant.agreement);
        console.print(line);
    }
}

void printResult(const BenchmarkResult& result, const Console& console) {
    console.print(u'\n' + result.name);
    printVariants(result.whole, console);
    const TimingReport whole{result.whole};
    if (const VariantTiming* gpu = whole.gpu(); gpu && gpu->upload.count == 0) {
        console.print(
            QObject::tr("  Transfers included. Against the tuned CPU: %1").arg(whole.kernelSpeedUp().text()));
    } else if (gpu) {
        console.print(QObject::tr("  Upload %1, download %2. Against the tuned CPU: kernel %3, end to end %4")
                          .arg(timeText(gpu->upload.median), timeText(gpu->download.median),
                               whole.kernelSpeedUp().text(), whole.endToEndSpeedUp().text()));
    }
    const auto percent = [](double share) { return QString::number(100 * share, 'f', 1) + u'%'; };
    QStringList verdicts;
    if (result.linesPerSecond)
        verdicts << QObject::tr("%1 M lines/s").arg(roundedText(*result.linesPerSecond / 1e6));
    if (result.cpuShare)
        verdicts << QObject::tr("CPU at %1 of its FMA limit").arg(percent(*result.cpuShare));
    if (result.gpuShare) {
        verdicts << (result.copy ? QObject::tr("GPU at %1 of a copy (%2)")
                                       .arg(percent(*result.gpuShare), timeText(result.copy->median))
                                 : QObject::tr("GPU at %1 of its FMA limit").arg(percent(*result.gpuShare)));
    }
    if (!result.goal.isEmpty())
        verdicts << (result.goalIsMet ? QObject::tr("goal %1: met") : QObject::tr("goal %1: MISSED"))
                        .arg(result.goal);
    if (!verdicts.isEmpty())
        console.print("  " + verdicts.join("; "));
    if (result.sample) {
        console.print(QObject::tr("  On a sample of %1, which the plain code can afford:")
                          .arg(percent(result.sample->share)));
        printVariants(result.sample->variants, console);
    }
    console.out.flush();
}

} // namespace

int runBench(const QStringList& words, const Console& console) {
    const std::vector options{
        backendOption(),
        flagOption("quick", QObject::tr("Small jobs and few samples: a check, not a measurement")),
        flagOption("json", QObject::tr("Print one JSON object"))};
    const Arguments arguments = parseArguments(words, options, 1);
    if (arguments.wantsHelp) {
        console.print(
            QObject::tr("Usage: warpscope bench [SCENE] [OPTIONS]\n\n%1").arg(optionsHelp(options)));
        return 0;
    }
    const QString only = arguments.positional.value(0);
    if (!only.isEmpty())
        sceneNamed(only);
    const bool json = arguments.settings.flag("json");
    const bool quick = arguments.settings.flag("quick");
    const BenchmarkRunner runner(chosenBackend(arguments.settings) != Backend::Cpu && gpuUsable(), quick);
    if (!json)
        console.print(machineText(describeMachine()) + u'\n' + ceilingsText(runner.ceilings()));

    QJsonArray cases;
    bool allAgree = true;
    for (const Scene* scene : allScenes()) {
        if (!only.isEmpty() && scene->info().command != only)
            continue;
        for (const Benchmark& benchmark : scene->benchmarks(quick)) {
            if (json)
                console.tell(benchmark.name);
            const BenchmarkResult result = runner.run(benchmark);
            allAgree &= result.resultsAgree();
            cases.append(toJson(*scene, result));
            if (!json)
                printResult(result, console);
        }
    }
    if (json) {
        console.print(QJsonObject{{"format_version", 1},
                                  {"machine", describeMachine()},
                                  {"quick", quick},
                                  {"ceilings", toJson(runner.ceilings())},
                                  {"cases", cases},
                                  {"results_agree", allAgree}});
    }
    if (!allAgree)
        throw std::runtime_error("some variants' results differ from the reference");
    return 0;
}

} // namespace warpscope
