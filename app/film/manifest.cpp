#include "app/film/manifest.h"

#include "app/files/stored/json_file.h"
#include "app/tours/tour_text.h"
#include "app/work/live_timing.h"
#include "app/work/renderer.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QUuid>

namespace warpscope {
namespace {

constexpr int manifestVersion = 1;

// Hashes a file's size and first bytes. Its path and date differ from machine to machine.
void addFile(QCryptographicHash& hash, const InputFile& file) {
    hash.addData(QByteArray::number(file.size) + file.head);
    if (file.kind != FileKind::Folder)
        return;
    for (const QFileInfo& member : QDir(file.path).entryInfoList(QDir::Files, QDir::Name)) {
        QFile content(member.filePath());
        hash.addData(member.fileName().toUtf8() + QByteArray::number(member.size()) +
                     (content.open(QIODevice::ReadOnly) ? content.read(4096) : QByteArray()));
    }
}

QString fingerprintOf(const LoadedTour& loaded, const FilmFormat& format) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QString("%1x%2 %3")
                     .arg(format.size.width())
                     .arg(format.size.height())
                     .arg(format.framesPerSecond)
                     .toLatin1());
    Tour tour = loaded.tour();
    for (int number = 0; number < loaded.stepCount(); ++number) {
        View& view = tour.steps[number].view;
        for (const QString& path : loaded.state(number).filesRead()) {
            addFile(hash, readInputFile(path));
            view.parameters.remove(view.parameters.key(path));
        }
        hash.addData(loaded.state(number).document->sizeChosen.toUtf8());
        view.input.clear();
        tour.steps[number].notes.clear();
    }
    hash.addData(tourText(tour, {}));
    return hash.result().toHex();
}

Manifest measured(const LoadedTour& loaded, const FilmFormat& format, const WorkContext& context) {
    Manifest manifest{.hasGpu = context.processor() == Processor::Gpu,
                      .steps = std::vector<CaptionValues>(loaded.stepCount())};
    const Screen screen{manifest.hasGpu ? DisplayPath::HostCopy : DisplayPath::Cpu,
                        format.size - QSize(0, captionHeight(format.size)), 64};
    for (int number = 0; hasCaptions(loaded.tour()) && number < loaded.stepCount(); ++number) {
        context.report(0);
        const auto rendering = naming(loaded.tour().placeOf(number), [&] {
            return Renderer().renderWhole(loaded.state(number), screen, {context.stop});
        });
        manifest.steps[number] = captionValuesOf(rendering->presentation);
        naming(loaded.tour().placeOf(number), [&] {
            checkFigures(loaded.step(number).captionFor(manifest.hasGpu), manifest.steps[number]);
        });
        if (loaded.step(number).readout || loaded.step(number).captionFor(manifest.hasGpu).contains(u'{'))
            manifest.steps[number].insert(captionValuesOf(timerFor(*rendering).finish(context.stop)));
    }
    return manifest;
}

Manifest readManifest(const QString& path, int stepCount) {
    const QJsonObject file = readVersionedJson(path, manifestVersion);
    Manifest manifest{file["fingerprint"].toString(), file["gpu"].toBool()};
    for (const auto& step : file["steps"].toArray()) {
        CaptionValues& values = manifest.steps.emplace_back();
        for (const QString& name : step.toObject().keys())
            values.insert(name, step.toObject().value(name).toString());
    }
    if (std::ssize(manifest.steps) != stepCount)
        refuse(QObject::tr("%1: it belongs to another film, of %2 steps and not %3; choose another path, or "
                           "delete this file")
                   .arg(path, QString::number(manifest.steps.size()), QString::number(stepCount)));
    return manifest;
}

// QFile::rename() never replaces a file, so if several runs write at once, the first one wins.
void writeUnlessPresent(const Manifest& manifest, const QString& path) {
    QJsonArray steps;
    for (const CaptionValues& values : manifest.steps)
        steps.append(jsonObjectOf(values));
    const QString draft = path + u'.' + QUuid::createUuid().toString(QUuid::Id128);
    writeVersionedJson(draft, manifestVersion,
                       {{"fingerprint", manifest.fingerprint}, {"gpu", manifest.hasGpu}, {"steps", steps}});
    if (!QFile::rename(draft, path))
        QFile::remove(draft);
}

} // namespace

bool hasCaptions(const Tour& tour) {
    return std::ranges::any_of(tour.steps,
                               [](const TourStep& step) { return !step.captionFor(false).isEmpty(); });
}

Manifest manifestFor(const LoadedTour& loaded, const FilmFormat& format, const QString& path,
                     const QString& figuresPath, const WorkContext& context) {
    const QString fingerprint = fingerprintOf(loaded, format);
    if (!QFileInfo::exists(path)) {
        Manifest fresh = QFileInfo::exists(figuresPath) ? readManifest(figuresPath, loaded.stepCount())
                                                        : measured(loaded, format, context);
        fresh.fingerprint = fingerprint;
        for (const QString& file : {figuresPath, path}) {
            if (!file.isEmpty() && !QFileInfo::exists(file))
                writeUnlessPresent(fresh, file);
        }
        if (path.isEmpty())
            return figuresPath.isEmpty() ? fresh : readManifest(figuresPath, loaded.stepCount());
    }
    Manifest manifest = readManifest(path, loaded.stepCount());
    if (manifest.fingerprint != fingerprint)
        refuse(QObject::tr("%1: the frames there belong to another tour, input, size or frame rate; choose "
                           "another path, or delete them and this file")
                   .arg(path));
    return manifest;
}

} // namespace warpscope
