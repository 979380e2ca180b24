#include "app/film/recorder.h"

#include "app/film/key_frame_zoom.h"
#include "app/film/manifest.h"
#include "app/work/failure.h"
#include "app/work/renderer.h"
#include "widgets/painting/frame_painter.h"

#include <QFileInfo>
#include <QPainter>

#include <cstring>

namespace warpscope {
namespace {

Array rgbOf(const QImage& painted) {
    const QImage image = painted.convertToFormat(QImage::Format_RGB888);
    Array pixels(ElementType::UInt8, {image.height(), image.width(), 3});
    for (int y = 0; y < image.height(); ++y)
        std::memcpy(pixels.slice(y, 1).bytes(), image.constScanLine(y), std::size_t{3} * image.width());
    return pixels;
}

class FilmRenderer {
public:
    FilmRenderer(const Timeline& timeline, const FilmRequest& request, Manifest manifest,
                 const WorkContext& context)
        : m_timeline(timeline), m_manifest(std::move(manifest)), m_context(context),
          m_size(request.format.size),
          m_pictureSize(m_size - QSize(0, hasCaptions(request.tour) ? captionHeight(m_size) : 0)),
          m_zoom(timeline, m_pictureSize, std::min(request.frames.end, timeline.frameCount()), context) {}

    int keyFrames() const { return m_zoom.keyFramesComputed(); }

    Array frame(std::int64_t number) {
        const Timeline::Shot& shot = m_timeline.shotOf(number);
        if (std::exchange(m_lastShot, &shot) == &shot && !shot.move)
            return m_lastFrame;
        const Array picture = naming(m_timeline.tour().tour().placeOf(shot.step), [&] {
            const Scene& scene = *m_timeline.tour().state(shot.step).scene;
            return scene.part<KeyFrames>() ? m_zoom.frame(number) : panes(number);
        });
        if (m_pictureSize == m_size)
            return m_lastFrame = picture;
        const Array band = m_band.get(shot.step, [&] { return captionBand(shot.step); });
        m_lastFrame = Array(ElementType::UInt8, {m_size.height(), m_size.width(), 3});
        std::memcpy(m_lastFrame.bytes(), picture.bytes(), picture.byteCount());
        std::memcpy(m_lastFrame.bytes() + picture.byteCount(), band.bytes(), band.byteCount());
        return m_lastFrame;
    }

private:
    Array panes(std::int64_t number) {
        const SceneState state = m_timeline.stateAt(number);
        const auto effect =
            m_rendering ? state.effectOfChangeFrom(m_rendering->state) : Parameter::Effect::Reload;
        const Screen screen{m_context.processor() == Processor::Gpu ? DisplayPath::HostCopy
                                                                    : DisplayPath::Cpu,
                            m_pictureSize, 4096};
        if (effect)
            m_rendering = effect == Parameter::Effect::Recolour
                              ? m_renderer.recolour(*m_rendering, state)
                              : m_renderer.renderWhole(state, screen, {m_context.stop});
        if (m_context.backend == Backend::Cuda && !m_rendering->run.gpuFailure.isEmpty())
            throw DeviceError(m_rendering->run.gpuFailure.toStdString());
        return rgbOf(paintFrame(m_rendering->frame, m_timeline.camerasAt(number), m_pictureSize,
                                showTextScale(m_size)));
    }

    Array captionBand(int step) const {
        QImage band(m_size.width(), m_size.height() - m_pictureSize.height(), QImage::Format_RGB32);
        QPainter painter(&band);
        drawCaption(painter, band.rect(),
                    captionOf(m_timeline.tour().step(step), m_timeline.tour().state(step).settings,
                              m_manifest.steps[step], m_manifest.hasGpu));
        painter.end();
        return rgbOf(band);
    }

    const Timeline& m_timeline;
    Manifest m_manifest;
    WorkContext m_context;
    QSize m_size;
    QSize m_pictureSize;
    KeyFrameZoom m_zoom;
    Renderer m_renderer;
    std::shared_ptr<const Rendering> m_rendering;
    Memo<int, Array> m_band;
    const Timeline::Shot* m_lastShot = nullptr;
    Array m_lastFrame;
};

std::unique_ptr<FrameSink> sinkFor(const FilmRequest& request, FrameRange frames,
                                   const WorkContext& context) {
    if (request.stream)
        return streamSink(*request.stream);
    const QFileInfo file(request.path);
    const QString extension = file.isDir() ? QString() : file.suffix().toLower();
    if (extension == u"mp4" || extension == u"webm")
        return videoSink(request.path, request.format, frames, context.stop);
    if (!extension.isEmpty() && extension != u"png")
        refuse(QObject::tr("%1: expected a name that ends in .mp4, .webm or .png, or a folder")
                   .arg(request.path));
    return pngSink(request.path);
}

// Checks what earlier runs have left, before anything is written.
Manifest prepare(const LoadedTour& tour, const FilmRequest& request, FrameSink& sink, FrameRange frames,
                 Recorded& recorded, const WorkContext& context) {
    const QString path = sink.manifestPath();
    const bool isStored = !path.isEmpty() || !request.figuresPath.isEmpty();
    const FilmIdentity identity = isStored ? identityOf(tour, request.format, context) : FilmIdentity();
    const std::optional<Manifest> existing = existingManifest(path, identity, tour.stepCount());
    const bool isOld = existing && existing->identity.inputs.isEmpty();
    if (isOld && !tour.filesRead().isEmpty())
        recorded.notes << QObject::tr(
            "An earlier Warpscope began this film, so only the first 64 KiB of each "
            "input could be checked. If an input has changed, delete the frames.");
    sink.resume({identity.stamp(), request.format.size, existing.has_value(), isOld}, frames);
    return existing ? *existing
                    : newManifest(tour, request.format, identity, path, request.figuresPath, context);
}

} // namespace

const std::vector<Parameter>& filmParameters() {
    static const std::vector<Parameter> all{
        {.key = sizeKey,
         .label = QObject::tr("Size"),
         .help = QObject::tr("The film's size, in pixels"),
         .defaultValue = "1920x1080",
         .range = {16, 16384},
         .counts = {2},
         .separator = u'x',
         .syntax = "WxH"},
        {.key = fpsKey,
         .label = QObject::tr("Frames per second"),
         .help = QObject::tr("Frames per second"),
         .defaultValue = "60",
         .range = {1, 240}},
        {.key = secondsKey,
         .label = QObject::tr("Seconds"),
         .help =
             QObject::tr("How long the zoom to a location takes, in seconds; a tour has its own durations"),
         .defaultValue = "30",
         .range = {0.1, 86'400}}};
    return all;
}

FilmFormat filmFormatIn(const Settings& settings) {
    return {settings[sizeKey], settings[fpsKey]};
}

Recorded recordFilm(const FilmRequest& request, const WorkContext& context) {
    const Timeline timeline(
        std::make_shared<LoadedTour>(request.tour, WorkContext{{context.stop}, context.backend, true}),
        request.format.framesPerSecond);
    Recorded recorded{timeline.frameCount()};
    if (recorded.frames == 0)
        refuse(QObject::tr("the film would have no frames; give a step a duration or a move"));
    const FrameRange frames{std::min(request.frames.first, recorded.frames),
                            std::min(request.frames.end, recorded.frames)};
    const std::unique_ptr<FrameSink> sink = sinkFor(request, frames, context);
    FilmRenderer renderer(timeline, request,
                          prepare(timeline.tour(), request, *sink, frames, recorded, context), context);
    try {
        for (std::int64_t number = frames.first; number < frames.end; ++number) {
            context.report(static_cast<double>(number - frames.first) /
                           static_cast<double>(frames.end - frames.first));
            const bool isFinished = sink->has(number);
            if (!isFinished)
                sink->write(number, renderer.frame(number));
            ++(isFinished ? recorded.skipped : recorded.written);
        }
        if (frames.end > frames.first) {
            for (const Backup& backup : sink->finish(timeline.tour().filesRead() +
                                                     QStringList{request.tour.path, request.figuresPath}))
                recorded.notes << backup.note();
        }
    } catch (const Cancelled&) {
        throw;
    } catch (...) {
        if (request.stream || Failure::current().isBadInput)
            throw;
        throw std::runtime_error(
            QObject::tr("%1. The finished frames are kept in %2, and recording again resumes from them")
                .arg(Failure::current().message, QFileInfo(sink->manifestPath()).path())
                .toStdString());
    }
    recorded.keyFrames = renderer.keyFrames();
    return recorded;
}

} // namespace warpscope
