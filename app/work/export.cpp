#include "app/work/export.h"

#include "app/files/images/png_file.h"
#include "app/files/number_text.h"
#include "app/files/output_file.h"

#include <QDir>

namespace warpscope {
namespace {

const QString mainOutput = "out";

/// For work that is only timed and checked.
struct Discard : QIODevice {
    Discard() { QIODevice::open(WriteOnly | Unbuffered); }
    qint64 readData(char*, qint64) override { return -1; }
    qint64 writeData(const char*, qint64 count) override { return count; }
};

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

QStringList viewExtensionsOf(const SceneState& state) {
    return state.scene->navigator() ? state.scene->navigator()->extensions() : QStringList();
}

Exported exportView(const SceneState& state, const ExportRequest& request) {
    const Stopwatch writing;
    const QByteArray bytes = state.scene->navigator()->write(
        {state.document, state.settings, Purpose::Picture, request.canvas, request.context},
        extensionOf(request.path));
    writeFiles({{request.path, [&](QIODevice& device) { device.write(bytes); }}});
    return {.writing = writing.elapsed(), .fileCount = 1};
}

// Paths by the key that Job::numbers() knows them under.
Changes outputsOf(const SceneState& state, const QString& path) {
    Changes outputs;
    if (!path.isEmpty())
        outputs.insert(mainOutput, path);
    for (const Parameter& parameter : state.scene->info().parameters) {
        if (parameter.kind == Parameter::Kind::OutputFile && !state.settings.text(parameter.key).isEmpty())
            outputs.insert(parameter.key, state.settings.text(parameter.key));
    }
    return outputs;
}

void writeAsUsual(const Job& job, const Exported& exported, const OutputKind& kind, QIODevice& device) {
    const Pane& pane = exported.presentation.panes.at(exported.presentation.mainPane);
    if (kind.extension == u"png")
        writePng(colourPicture(pane.picture), pane.micronsPerPixel, device, pane.comment);
    else if (kind.extension == u"npy")
        writeNpy(job.numbers(exported.run.results, kind.key), device);
    else
        writeOneValueALine(job.numbers(exported.run.results, kind.key).values, device);
}

} // namespace

void checkExportPaths(const SceneState& state, const QString& path) {
    QStringList taken;
    const Changes outputs = outputsOf(state, path);
    for (const auto& [key, output] : outputs.asKeyValueRange()) {
        const QString name = key;
        const QStringList known =
            key == mainOutput
                ? QStringList{"npy", "png", "txt"} + viewExtensionsOf(state)
                : std::ranges::find(state.scene->info().parameters, name, &Parameter::key)->choices;
        if (!known.contains(extensionOf(output)))
            refuse(QObject::tr("%1: expected a name that ends in .%2")
                       .arg(output, known.join(QObject::tr(" or ."))));
        checkOutputPath(output);
        const QString absolute = QDir::cleanPath(QFileInfo(output).absoluteFilePath());
        if (taken.contains(absolute))
            refuse(QObject::tr("%1: two outputs cannot go to the same file").arg(output));
        taken << absolute;
    }
}

Exported exportScene(const SceneState& state, const ExportRequest& request) {
    checkExportPaths(state, request.path);
    if (viewExtensionsOf(state).contains(extensionOf(request.path)))
        return exportView(state, request);
    const Purpose purpose = extensionOf(request.path) == u"png" ? Purpose::Picture : Purpose::Numbers;
    WorkContext context = request.context;
    const Stopwatch planning;
    const auto job = state.plan(purpose, request.canvas, context);
    Exported exported{.planning = planning.elapsed()};
    exported.run =
        WorkloadRunner().run(job->workload(), kernelIn(state.settings), context.backend, context.stop);
    if (exported.run.processor == Processor::Cpu)
        context.backend = Backend::Cpu;
    Results& results = exported.run.results;
    const Stopwatch downloading;
    std::ranges::transform(results, results.begin(), toHost);
    exported.times = {exported.run.upload, exported.run.kernel, downloading.elapsed()};
    ExtraTimes further;
    context.extraTimes = &further;

    const Changes outputs = outputsOf(state, request.path);
    const bool streamsToNowhere = outputs.isEmpty() && job->streamsItsOutput();
    if (!job->isComplete() || streamsToNowhere) {
        job->complete(context);
        if (Discard nowhere; streamsToNowhere)
            job->write(results, {mainOutput, "npy"}, nowhere, context);
    }
    const Presentation& presentation = exported.presentation =
        state.present(*job, results, exported.run.processor);
    if (!presentation.problem.isEmpty())
        refuse(state.path.isEmpty() ? presentation.problem : state.path + ": " + presentation.problem);

    std::vector<OutputFile> files;
    for (const auto& [key, path] : outputs.asKeyValueRange()) {
        files.push_back({path, [&, kind = OutputKind{key, extensionOf(path)}](QIODevice& device) {
                             if (!job->write(results, kind, device, context))
                                 writeAsUsual(*job, exported, kind, device);
                         }});
    }
    const Stopwatch writing;
    const Milliseconds computedBefore = further.times.total();
    writeFiles(files);
    exported.writing = writing.elapsed() - (further.times.total() - computedBefore);
    // The workload was then only a row or a frame of the job, which has been done again with the rest.
    if (further.times.kernel.count() > 0) {
        exported.times = further.times;
        exported.isOverlapped = further.isOverlapped;
    }
    exported.fileCount = static_cast<int>(files.size());
    // Streaming may have met more to tell of.
    if (job->streamsItsOutput())
        exported.presentation = state.present(*job, results, exported.run.processor);

    return exported;
}

} // namespace warpscope
