#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/work/export.h"
#include "compute/core/cpu.h"
#include "compute/core/gpu.h"
#include "widgets/format.h"

#include <cmath>
#include <thread>

namespace warpscope {
namespace {

bool ranOnGpu(const Exported& exported) {
    return exported.solution.processor == Processor::Gpu;
}

QString deviceName(const Exported& exported) {
    return QString::fromStdString(ranOnGpu(exported) ? gpuInfo().name : cpuName());
}

QJsonObject summaryJson(const Exported& exported, Milliseconds reading, Milliseconds total) {
    QJsonObject timings{{"read", reading.count()},
                        {"plan", exported.planning.count()},
                        {"kernel", exported.solution.kernel.count()},
                        {"write", exported.writing.count()},
                        {"total", total.count()}};
    if (exported.completing.count() > 0)
        timings.insert("volume", exported.completing.count());
    if (ranOnGpu(exported)) {
        timings.insert("cuda_start", gpuInfo().contextCreation.count());
        timings.insert("upload", exported.solution.upload.count());
        timings.insert("download", exported.download.count());
    }
    QJsonObject summary{{"backend", ranOnGpu(exported) ? "cuda" : "cpu"},
                        {"device", deviceName(exported)},
                        {"timings_ms", timings},
                        {"first_call", exported.solution.wasFirstCall}};
    for (const Figure& figure : exported.presentation.figures)
        summary.insert(figure.key, figure.value);
    return summary;
}

} // namespace

int runScene(const QStringList& words, const Console& console) {
    std::vector<Parameter> options{
        backendOption(),
        {.key = "out",
         .help = QObject::tr("By extension: .npy or .txt holds the exact numbers, .png the picture"),
         .kind = Parameter::Kind::OutputFile},
        flagOption("json",
                   QObject::tr("Print the backend, the timings and the scene's figures as one JSON object"))};
    if (const Navigator* navigator = chooseScene(words).navigator()) {
        options[1].help += QObject::tr("; .%1 the view's settings").arg(navigator->extensions().join(", ."));
        options.push_back(flagOption("seek", QObject::tr("First move to the nearest minibrot")));
    }
    SceneArguments parsed = parseSceneArguments(words, options, "warpscope");
    if (parsed.arguments.wantsHelp) {
        console.print(parsed.help);
        return 0;
    }
    return exportAndReport(parsed.state, parsed.arguments.settings.text("out"), parsed.arguments, console);
}

int exportAndReport(SceneState& state, const QString& path, const Arguments& arguments,
                    const Console& console) {
    const Settings& settings = arguments.settings;
    checkExportPaths(state, path);
    const auto tellProgress = [&, sinceTold = Stopwatch()](double share) mutable {
        if (sinceTold.elapsed() > std::chrono::seconds(2)) {
            console.tell(QObject::tr("%1% done").arg(std::floor(100 * share)));
            sinceTold = {};
        }
    };
    const Effort effort{{{}, tellProgress}, chosenBackend(settings)};
    // CUDA takes a while to start, and can do so while the input is read.
    const std::jthread starter([&] { return effort.processor(); });
    const Stopwatch stopwatch;
    state.load(effort);
    const Milliseconds reading = stopwatch.elapsed();
    for (const auto& [key, value] : state.document->ownSettings.asKeyValueRange())
        state.settings.apply({{key, arguments.given.value(key, value)}});
    if (arguments.given.contains("seek")) {
        const Sight found =
            state.scene->navigator()->seek({state.document, state.settings, Purpose::Picture, {}, effort});
        console.tell(QObject::tr("found %1").arg(found.name));
        state.settings.apply(found.changes);
    }
    const Exported exported = exportScene(state, {path, effort});

    for (const QString& note : exported.presentation.notes)
        console.tell(note);
    if (!exported.solution.gpuFailure.isEmpty())
        console.tell(QObject::tr("the CPU did the work, because %1").arg(exported.solution.gpuFailure));
    if (settings.flag("json")) {
        console.print(summaryJson(exported, reading, console.sinceStart.elapsed()));
        return 0;
    }
    for (const Figure& figure : exported.presentation.figures) {
        if (!figure.label.isEmpty())
            console.print(figure.label + ": " + figure.text);
    }
    if (!exported.solution.results.empty())
        console.print(QObject::tr("Computed on %1 in %2, as a first call")
                          .arg(deviceName(exported), timeText(exported.solution.kernel)));
    if (exported.completing.count() > 0)
        console.print(QObject::tr("All frames took %1").arg(timeText(exported.completing)));
    if (exported.fileCount == 0)
        console.tell(QObject::tr("add --out FILE to keep the result"));
    return 0;
}

} // namespace warpscope
