#include "app/work/export.h"

#include "app/files/images/png_file.h"
#include "app/kernels/kernel_job.h"

#include <QFileInfo>
#include <QPainter>

namespace warpscope {
namespace {

/// Discards its output, so that a job is computed in full even when no file is written.
struct Discard : QIODevice {
    Discard() { QIODevice::open(WriteOnly | Unbuffered); }
    qint64 readData(char*, qint64) override { return -1; }
    qint64 writeData(const char*, qint64 count) override { return count; }
};

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

QStringList viewExtensionsOf(const SceneState& state) {
    const auto* codec = state.scene->part<ViewCodec>();
    return codec ? codec->viewExtensions() : QStringList();
}

Exported exportView(const SceneState& state, const ExportRequest& request) {
    const Stopwatch writing;
    const QByteArray bytes = state.scene->part<ViewCodec>()->encodeView(
        state.request(request.canvas, request.context), extensionOf(request.path));
    const std::vector<Backup> backups =
        writeFiles({{request.path, [&](QIODevice& device) { device.write(bytes); }}},
                   state.filesRead() + request.otherInputs);
    return {.writing = writing.elapsed(), .fileCount = 1, .backups = backups};
}

// Paths by the key of their Writer.
Changes outputsOf(const SceneState& state, const QString& path) {
    Changes outputs;
    if (!path.isEmpty())
        outputs.insert(outKey, path);
    for (const Parameter& parameter : state.scene->info().parameters) {
        if (parameter.kind == Parameter::Kind::OutputFile && !state.settings.text(parameter.key).isEmpty())
            outputs.insert(parameter.key, state.settings.text(parameter.key));
    }
    return outputs;
}

const Writer& writerFor(const std::vector<Writer>& writers, const QString& key, const QString& extension) {
    const auto found = std::ranges::find_if(writers, [&](const Writer& writer) {
        return writer.key == key && writer.extensions.contains(extension);
    });
    return found != writers.end() ? *found
                                  : throw std::logic_error("the job has no writer for " + key.toStdString());
}

// A wrong result is written too, because the user wants to see it. A run that did not end has none.
Exported exportKernelJob(const SceneState& state, const std::shared_ptr<const KernelJob>& job,
                         const ExportRequest& request) {
    const KernelCheck& check = job->check();
    Exported exported{.run = {check.results(), check.gpu ? Processor::Gpu : Processor::Cpu}, .job = job};
    const Presentation& presentation = exported.presentation =
        state.present(*job, exported.run.results, exported.run.processor);
    if (request.path.isEmpty())
        return exported;
    if (!check.compiles() || !check.run->report().hasReturned) {
        if (request.context.isInteractive)
            refuse(QObject::tr("the kernel did not run to its end, so there is nothing to save"));
        exported.presentation.notes
            << QObject::tr("%1 was not written, because the kernel did not end.").arg(request.path);
        return exported;
    }
    std::vector<Writer> writers = job->writers(exported.run.results);
    writers.push_back(Writer::ofPng(outKey, [&](QIODevice& device) {
        const Array pixels = colourPicture(presentation.panes.at(presentation.mainPane).picture);
        QImage image(pixels.data<uchar>(), static_cast<int>(pixels.extent(1)),
                     static_cast<int>(pixels.extent(0)), QImage::Format_RGBA8888);
        for (const Mark& mark : presentation.marks)
            QPainter(&image).drawImage(0, 0, mark.image);
        writePng(pixels, {0, 0}, device);
    }));
    const Stopwatch writing;
    const QString extension = extensionOf(request.path);
    const auto write = [&](QIODevice& device) {
        writerFor(writers, outKey, extension).write(extension, device, request.context);
    };
    exported.backups = writeFiles({{request.path, write}}, state.filesRead() + request.otherInputs);
    exported.writing = writing.elapsed();
    exported.fileCount = 1;
    return exported;
}

} // namespace

void checkExportPaths(const SceneState& state, const QString& path) {
    const Changes outputs = outputsOf(state, path);
    for (const auto& [key, output] : outputs.asKeyValueRange()) {
        const QString name = key;
        const QStringList known =
            key == outKey.name
                ? QStringList{"npy", "png", "txt"} + viewExtensionsOf(state)
                : std::ranges::find(state.scene->info().parameters, name, &Parameter::key)->choices;
        checkOutputPath(output, known);
    }
    checkDistinctOutputs(outputs.values());
}

Exported exportScene(const SceneState& state, const ExportRequest& request) {
    checkExportPaths(state, request.path);
    if (viewExtensionsOf(state).contains(extensionOf(request.path)) && state.kernel &&
        !request.context.isInteractive)
        refuseForKernel(outKey,
                        QObject::tr("a view's settings are no result of solve; use .npy, .txt or .png"));
    if (viewExtensionsOf(state).contains(extensionOf(request.path)))
        return exportView(state, request);
    const ExportKind kind = extensionOf(request.path) == u"png" ? ExportKind::Picture : ExportKind::Numbers;
    WorkContext context = request.context;
    const Stopwatch planning;
    const auto job = state.plan(request.canvas, context,
                                [&](const Request& asked) { return state.scene->planExport(asked, kind); });
    if (state.kernel)
        return exportKernelJob(state, job->part<KernelJob>()->completed(context), request);
    Exported exported{.planning = planning.elapsed(), .job = job};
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

    if (const auto* progressive = job->part<Progressive>(); progressive && !progressive->isComplete())
        progressive->complete(context);

    const Presentation& presentation = exported.presentation;
    const auto present = [&] {
        exported.presentation = state.present(*job, results, exported.run.processor);
        if (!presentation.problem.isEmpty())
            refuse(state.path.isEmpty() ? presentation.problem : state.path + ": " + presentation.problem);
    };
    std::vector<Writer> writers = job->writers(results);
    writers.push_back(Writer::ofPng(outKey, [&](QIODevice& device) {
        const Pane& pane = presentation.panes.at(presentation.mainPane);
        writePng(colourPicture(pane.picture), pane.micronsPerPixel, device);
    }));
    // A writer that computes may find more to report, such as damaged frames, so present() follows it.
    const auto write = [&](const QString& key, const QString& extension, QIODevice& device) {
        const Writer& writer = writerFor(writers, key, extension);
        writer.write(extension, device, context);
        if (writer.computesMore)
            present();
    };
    const Changes outputs = outputsOf(state, request.path);
    const bool writesMain = outputs.isEmpty() || outputs.contains(outKey);
    if (!writesMain ||
        !writerFor(writers, outKey, outputs.isEmpty() ? "npy" : extensionOf(request.path)).computesMore)
        present();
    else if (Discard nowhere; outputs.isEmpty())
        write(outKey, "npy", nowhere);

    std::vector<OutputFile> files;
    for (const auto& [key, path] : outputs.asKeyValueRange())
        files.push_back({path, std::bind_front(write, key, extensionOf(path))});
    const Stopwatch writing;
    const Milliseconds computedBefore = further.times.total();
    exported.backups = writeFiles(files, state.filesRead() + request.otherInputs);
    exported.writing = writing.elapsed() - (further.times.total() - computedBefore);
    // In this case the workload was only one row or frame, and the extra times cover the whole job.
    if (further.times.kernel.count() > 0) {
        exported.times = further.times;
        exported.isOverlapped = further.isOverlapped;
    }
    exported.fileCount = static_cast<int>(files.size());
    return exported;
}

} // namespace warpscope
