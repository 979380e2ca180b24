#include "app/film/manifest.h"

#include "app/files/stored/json_file.h"
#include "app/work/live_timing.h"
#include "app/work/renderer.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QUuid>

namespace warpscope {
namespace {

constexpr int manifestVersion = 1;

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
    Manifest manifest{{file["fingerprint"].toString(), file["inputs"].toString()}, file["gpu"].toBool()};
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
                       {{"fingerprint", manifest.identity.fingerprint},
                        {"inputs", manifest.identity.inputs},
                        {"gpu", manifest.hasGpu},
                        {"steps", steps}});
    if (!QFile::rename(draft, path))
        QFile::remove(draft);
}

} // namespace

bool hasCaptions(const Tour& tour) {
    return std::ranges::any_of(tour.steps,
                               [](const TourStep& step) { return !step.captionFor(false).isEmpty(); });
}

std::optional<Manifest> existingManifest(const QString& path, const FilmIdentity& identity, int stepCount) {
    if (!QFileInfo::exists(path))
        return std::nullopt;
    Manifest manifest = readManifest(path, stepCount);
    if (manifest.identity.fingerprint != identity.fingerprint ||
        (!manifest.identity.inputs.isEmpty() && manifest.identity.inputs != identity.inputs))
        refuse(QObject::tr("%1: the frames there belong to another tour, input, size or frame rate; choose "
                           "another path, or delete them and this file")
                   .arg(path));
    return manifest;
}

Manifest newManifest(const LoadedTour& loaded, const FilmFormat& format, const FilmIdentity& identity,
                     const QString& path, const QString& figuresPath, const WorkContext& context) {
    Manifest fresh = QFileInfo::exists(figuresPath) ? readManifest(figuresPath, loaded.stepCount())
                                                    : measured(loaded, format, context);
    fresh.identity = identity;
    for (const QString& file : {figuresPath, path}) {
        if (!file.isEmpty() && !QFileInfo::exists(file))
            writeUnlessPresent(fresh, file);
    }
    return existingManifest(path, identity, loaded.stepCount())
        .value_or(figuresPath.isEmpty() ? fresh : readManifest(figuresPath, loaded.stepCount()));
}

} // namespace warpscope
