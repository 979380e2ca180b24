#include "app/cli/scene_run.h"
#include "app/files/folder.h"
#include "app/files/output_file.h"
#include "app/work/failure.h"

#include <QDir>
#include <QJsonArray>

namespace warpscope {
namespace {

const QString placeholder = "{}";

bool isFolderOfInputs(const Scene& scene, const QString& path) {
    return QFileInfo(path).isDir() && !scene.info().readsFolders;
}

QStringList inputsOf(const SceneArguments& parsed, const Console& console) {
    const Scene& scene = *parsed.state.scene;
    QStringList inputs;
    for (const QString& path : parsed.arguments.positional) {
        if (!isFolderOfInputs(scene, path)) {
            inputs << path;
            continue;
        }
        const QString& patterns = scene.info().filePatterns;
        QStringList files = naming(path, [&] { return filesIn(path); });
        const qsizetype others = files.removeIf(
            [&](const QString& file) { return !QDir::match(patterns, QFileInfo(file).fileName()); });
        if (files.isEmpty())
            refuse(QObject::tr("%1: this folder has no file that matches %2").arg(path, patterns));
        if (others > 0)
            console.tell(QObject::tr("%1: files that do not match %2 were ignored: %3")
                             .arg(path, patterns, QString::number(others)));
        inputs += files;
    }
    return inputs;
}

// Each input's name without its extension. If names collide, the extension is kept, then a number is added.
QStringList outputNamesOf(const QStringList& inputs) {
    QHash<QString, int> stems;
    for (const QString& input : inputs)
        ++stems[QFileInfo(QDir::cleanPath(input)).completeBaseName()];
    QStringList names;
    QSet<QString> taken;
    for (const QString& input : inputs) {
        const QFileInfo file(QDir::cleanPath(input));
        const QString wanted = stems[file.completeBaseName()] > 1 ? file.fileName() : file.completeBaseName();
        QString name = wanted;
        for (int number = 2; taken.contains(name); ++number)
            name = wanted + u'-' + QString::number(number);
        taken << name;
        names << name;
    }
    return names;
}

// Returns each output's path, with {} for the input's name, by key. Creates the folders.
Changes patternsOf(const SceneArguments& parsed) {
    Changes patterns;
    for (const Parameter& parameter : parsed.state.scene->info().parameters) {
        if (parameter.kind == Parameter::Kind::OutputFile && parsed.changes.contains(parameter.key))
            patterns.insert(parameter.key, parsed.changes[parameter.key]);
    }
    if (const QString out = parsed.arguments.settings[outKey]; !out.isEmpty()) {
        const bool isFolder = !out.contains(placeholder) && (out.endsWith(u'/') || QFileInfo(out).isDir() ||
                                                             QFileInfo(out).suffix().isEmpty());
        patterns.insert(outKey, isFolder ? QDir(out).filePath(placeholder) : out);
    }
    for (const auto& [key, pattern] : patterns.asKeyValueRange()) {
        if (!QFileInfo(pattern).fileName().contains(placeholder))
            refuse(QObject::tr(
                       "--%1: with several inputs, expected a name with {} in it, such as results/{}.npy")
                       .arg(key));
    }
    for (const QString& pattern : patterns)
        makeFolder(QFileInfo(pattern).path());
    return patterns;
}

// A pattern without an extension gets .png for an image input, and .npy for any other.
QString outputFor(const QString& pattern, const QString& name, const QString& input) {
    const QFileInfo file(pattern);
    const QString path = file.dir().filePath(file.fileName().replace(placeholder, name));
    return !pattern.endsWith(placeholder)
               ? path
               : path + (readInputFile(input).kind == FileKind::Image ? ".png" : ".npy");
}

void followBackup(const Backup& backup, QStringList& inputs, SceneState& state) {
    for (QString& input : inputs)
        input = isSameFile(input, backup.path) ? backup.keptAs : input;
    for (const Parameter& parameter : state.scene->info().parameters) {
        if (state.namesAFile(parameter) && isSameFile(state.settings.text(parameter.key), backup.path))
            state.settings.apply({{parameter.key, backup.keptAs}});
    }
}

} // namespace

bool isBatch(const SceneArguments& parsed) {
    const QStringList& inputs = parsed.arguments.positional;
    return inputs.size() > 1 ||
           (inputs.size() == 1 && (isFolderOfInputs(*parsed.state.scene, inputs.front()) ||
                                   parsed.arguments.settings[outKey].contains(placeholder)));
}

int runBatch(const SceneArguments& parsed, const Console& console) {
    chosenBackend(parsed.arguments.settings);
    const QStringList inputs = inputsOf(parsed, console);
    const QStringList names = outputNamesOf(inputs);
    const Changes patterns = patternsOf(parsed);
    // An output may replace an input that is still to be read. Its backup is read instead.
    QStringList sources = inputs;
    SceneState common = parsed.state;
    QSet<QString> written;

    QJsonArray reports;
    QStringList failed;
    int status = 0;
    for (qsizetype i = 0; i < inputs.size(); ++i) {
        console.tell(QObject::tr("%1 of %2: %3").arg(i + 1).arg(inputs.size()).arg(inputs[i]));
        const Stopwatch stopwatch;
        QJsonObject report;
        try {
            Changes outputs = patterns;
            for (QString& output : outputs) {
                output = outputFor(output, names[i], sources[i]);
                if (written.contains(QFileInfo(output).canonicalFilePath()))
                    refuse(QObject::tr("%1: two outputs cannot go to the same file").arg(output));
            }
            const QStringList paths = outputs.values();
            SceneState state = common;
            state.path = sources[i];
            const QString out = outputs.take(outKey);
            state.settings.apply(outputs);
            const SceneRun run = runInput(state, out, parsed.arguments, console, sources);
            for (const QString& path : paths)
                written << QFileInfo(path).canonicalFilePath();
            for (const Backup& backup : run.exported.backups)
                followBackup(backup, sources, common);
            for (const QString& note : run.exported.presentation.notes)
                console.tell(inputs[i] + ": " + note);
            report = run.json(stopwatch.elapsed());
            report.insert("out", out);
        } catch (...) {
            const Failure failure = Failure::current();
            console.tell(failure.message);
            report.insert("error", failure.message);
            failed << inputs[i];
            status = status == 1 ? status : failure.exitStatus();
        }
        report.insert("input", inputs[i]);
        reports.append(report);
    }
    const QString tally = QObject::tr("%1 of %2 done").arg(inputs.size() - failed.size()).arg(inputs.size());
    console.tell(failed.isEmpty() ? tally : QObject::tr("%1; failed: %2").arg(tally, failed.join(", ")));
    if (parsed.arguments.settings[jsonKey]) {
        const auto done = std::ranges::find_if(
            reports, [](const QJsonValue& report) { return report["backend"].isString(); });
        console.print(
            QJsonObject{{"backend", done == reports.end() ? QJsonValue() : done->toObject().value("backend")},
                        {"timings_ms", QJsonObject{{"total", console.sinceStart.elapsed().count()}}},
                        {"failed", failed.size()},
                        {"files", reports}});
    }
    return status;
}

} // namespace warpscope
