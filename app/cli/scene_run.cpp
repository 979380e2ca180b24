#include "app/cli/scene_run.h"

#include "app/model/format.h"
#include "compute/core/cpu.h"
#include "compute/core/gpu.h"

#include <thread>

#include <QJsonArray>

namespace warpscope {

QString SceneRun::deviceName() const {
    return QString::fromStdString(exported.run.processor == Processor::Gpu ? gpuInfo().name : cpuName());
}

QJsonObject SceneRun::json(Milliseconds total) const {
    const bool ranOnGpu = exported.run.processor == Processor::Gpu;
    QJsonObject timings{{"read", reading.count()},
                        {"plan", exported.planning.count()},
                        {"kernel", exported.times.kernel.count()},
                        {"write", exported.writing.count()},
                        {"total", total.count()}};
    if (exported.isOverlapped)
        timings.insert("volume", exported.times.kernel.count());
    if (ranOnGpu) {
        timings.insert("cuda_start", gpuInfo().contextCreation.count());
        timings.insert("upload", exported.times.upload.count());
        timings.insert("download", exported.times.download.count());
    }
    QJsonObject summary{{"backend", ranOnGpu ? "cuda" : "cpu"},
                        {"device", deviceName()},
                        {"timings_ms", timings},
                        {"first_call", exported.run.wasFirstCall},
                        {"notes", QJsonArray::fromStringList(exported.presentation.notes)}};
    for (const Figure& figure : exported.presentation.figures)
        summary.insert(figure.key, figure.value);
    return summary;
}

WorkContext consoleContext(const Settings& settings, const Console& console) {
    const auto tellProgress = [&console, sinceTold = std::make_shared<Stopwatch>()](double share) {
        if (sinceTold->elapsed() > std::chrono::seconds(2)) {
            console.tell(QObject::tr("%1% done").arg(std::floor(100 * share)));
            *sinceTold = {};
        }
    };
    // Not inside the braces: GCC 12 destroys the base twice if a later member throws.
    const Backend backend = chosenBackend(settings);
    const auto tell = [&console](const QString& message) {
        if (!message.isEmpty())
            console.tell(message);
    };
    return {{{}, tellProgress}, backend, false, nullptr, tell};
}

SceneRun runInput(SceneState& state, const QString& path, const Arguments& arguments, const Console& console,
                  const QStringList& otherInputs) {
    checkExportPaths(state, path);
    const WorkContext context = consoleContext(arguments.settings, console);
    // CUDA is slow to start, so start it while the input is being read.
    const std::jthread starter([&] { return context.processor(); });
    const Stopwatch stopwatch;
    state.load(context);
    SceneRun run{.reading = stopwatch.elapsed()};
    state.adoptOwnSettings(arguments.given);
    if (arguments.given.contains(seekKey)) {
        const Landmark found = state.scene->part<Landmarks>()->nearest(state.request({}, context));
        console.tell(QObject::tr("found %1").arg(found.name));
        state.settings.apply(found.changes);
    }
    run.exported = exportScene(state, {.path = path, .context = context, .otherInputs = otherInputs});
    for (const Backup& backup : run.exported.backups)
        run.exported.presentation.notes << backup.note();
    if (const QString& failure = run.exported.run.gpuFailure; !failure.isEmpty())
        run.exported.presentation.notes << QObject::tr("the CPU did the work, because %1").arg(failure);
    return run;
}

int exportAndReport(SceneState& state, const QString& path, const Arguments& arguments,
                    const Console& console) {
    const SceneRun run = runInput(state, path, arguments, console);
    const Exported& exported = run.exported;
    for (const QString& note : exported.presentation.notes)
        console.tell(note);
    if (arguments.settings[jsonKey]) {
        console.print(run.json(console.sinceStart.elapsed()));
        return 0;
    }
    for (const Figure& figure : exported.presentation.figures) {
        if (!figure.label.isEmpty())
            console.print(figure.label + ": " + figure.text);
    }
    const QString computed =
        exported.isOverlapped
            ? QObject::tr("Computed all frames on %1 in %2, including reading and transfers, as a first call")
            : QObject::tr("Computed on %1 in %2, as a first call");
    if (!exported.run.results.empty())
        console.print(computed.arg(run.deviceName(), timeText(exported.times.kernel)));
    if (exported.fileCount == 0)
        console.tell(QObject::tr("add --out FILE to save the result"));
    return 0;
}

} // namespace warpscope
