#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/work/export.h"
#include "compute/core/cpu.h"
#include "compute/core/gpu.h"
#include "widgets/format.h"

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
                        {"kernel", exported.solution.kernel.count()},
                        {"write", exported.writing.count()},
                        {"total", total.count()}};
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
    const std::vector<Parameter> options{
        backendOption(),
        {.key = "out",
         .help = QObject::tr("By extension: .npy or .txt holds the exact numbers, .png the picture"),
         .kind = Parameter::Kind::OutputFile},
        flagOption("json",
                   QObject::tr("Print the backend, the timings and the scene's figures as one JSON object"))};
    SceneArguments parsed = parseSceneArguments(words, options, "warpscope");
    if (parsed.arguments.wantsHelp) {
        console.print(parsed.help);
        return 0;
    }
    const Settings& settings = parsed.arguments.settings;
    checkExportPaths(parsed.state, settings.text("out"));
    const Backend backend = chosenBackend(settings);
    // CUDA takes a while to start, and can do so while the input is read.
    const std::jthread starter([=] { return backend == Backend::Auto && gpuUsable(); });

    const Stopwatch stopwatch;
    parsed.state.load();
    const Milliseconds reading = stopwatch.elapsed();
    const Exported exported = exportScene(parsed.state, {settings.text("out"), backend});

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
    console.print(QObject::tr("Computed on %1 in %2, as a first call")
                      .arg(deviceName(exported), timeText(exported.solution.kernel)));
    if (settings.text("out").isEmpty())
        console.tell(QObject::tr("add --out FILE.png or --out FILE.npy to keep the result"));
    return 0;
}

} // namespace warpscope
