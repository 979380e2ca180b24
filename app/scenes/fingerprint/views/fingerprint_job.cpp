#include "app/scenes/fingerprint/views/fingerprint_job.h"

#include "app/files/output_file.h"
#include "app/files/spectra/curve_file.h"
#include "app/files/tables/plain_numbers.h"
#include "app/model/format.h"
#include "app/scenes/common/palettes.h"
#include "app/scenes/fingerprint/contrast.h"
#include "app/scenes/scene_parts.h"

#include <QIODevice>
#include <QJsonArray>

#include <cmath>
#include <numeric>

namespace warpscope {

Changes FingerprintJob::nextFrame(const std::stop_token& stop) const {
    if (!scan().recording())
        return {keys::frame.to((m_plan.frame.number + 1) % scan().frames())};
    scan().recording()->follow(scan().liveStatus(), stop);
    return {};
}

ValueRange FingerprintJob::chosenContrast(ValueRange automatic, const Settings& settings) {
    const double floor = settings[keys::floor].value_or(automatic.low);
    return {floor, floor + settings[keys::range].value_or(automatic.high - automatic.low)};
}

int FingerprintJob::shownLine(const Settings& settings) const {
    return std::min(settings[keys::line].value_or(scan().lines() / 2), scan().lines() - 1);
}

Pane FingerprintJob::bscanPane(const Array& bscan, const Settings& settings) const {
    PixelGrid grid = PixelGrid::interleaved(static_cast<int>(bscan.extent(-1)), scan().lines()).transposed();
    grid.height = m_plan.processing.depths;
    Picture picture{bscan, grid, Shading::Ramp, {}, paletteNamed(settings[keys::palette])};
    picture.range = chosenContrast(
        automaticContrast(bscan, grid.height, !scan().isBscans(), m_plan.processing.orientation.isInverted),
        settings);
    QString title = scan().frames() > 1 ? tr("B-scan %1").arg(m_plan.frame.number) : tr("B-scan");
    if (scan().isSimulated())
        title = tr("%1 of a simulated fingertip").arg(title);
    return {.title = title,
            .picture = picture,
            .stretch = true,
            .micronsPerPixel = {m_plan.processing.pitchMicrons.width(), m_plan.processing.micronsPerBin}};
}

QString FingerprintJob::bscanText(const Array& bscan, const PanePoint& point) const {
    const double microns = m_plan.processing.micronsPerBin * point.y();
    const double value = fetchElement(bscan.slice(point.x(), 1), point.y());
    return tr("line %1, depth bin %2%3 · %4")
        .arg(point.x())
        .arg(point.y())
        .arg(microns > 0 ? tr(" (%1 µm)").arg(roundedText(microns)) : QString())
        .arg(scan().isBscans() ? QString::number(value) : tr("%1 dB").arg(value, 0, 'f', 1));
}

Presentation FingerprintJob::basics(ScanView view, const Settings& settings, const Pane* bscan) const {
    const Shape shape = scan().frames() > 1 ? Shape{scan().frames(), scan().lines(), scan().samples()}
                                            : Shape{scan().lines(), scan().samples()};
    Presentation presentation{.hints = hintsFor(view, settings, bscan), .notes = m_plan.processing.notes};
    presentation.figures = {Figure::shape("shape",
                                          scan().isSimulated() ? tr("Simulated")
                                          : scan().isBscans()  ? tr("B-scans")
                                                               : tr("Spectra"),
                                          shape),
                            Figure::count("frames", {}, scan().frames()),
                            Figure::count("lines", {}, scan().lines()),
                            Figure::count("samples", {}, scan().samples()),
                            {"input", {}, scan().isBscans() ? "bscans" : "spectra"},
                            {"simulated", {}, scan().isSimulated()}};
    if (!scan().isBscans())
        describeSpectra(presentation);
    if (bscan && !scan().isBscans() && scan().lines() * scan().averaging().lines == 1 &&
        options().background == fingerprint::Background::MeanLine)
        presentation.notes << tr(
            "Subtracting the mean line from a frame of one line leaves nothing; choose another background.");
    QJsonArray badFrames;
    for (const auto& [frame, problem] : m_plan.cache->badFrames(scan())) {
        badFrames.append(frame);
        if (badFrames.size() <= m_plan.mostBadFrameNotes)
            presentation.notes
                << tr("Frame %1 cannot be read, and is NaN in results: %2").arg(frame).arg(problem);
    }
    presentation.figures.push_back({"bad_frames", badFrames.isEmpty() ? QString() : tr("Bad frames"),
                                    badFrames, countText(badFrames.size())});
    if (scan().recording())
        describeStream(presentation);
    return presentation;
}

void FingerprintJob::describeSpectra(Presentation& presentation) const {
    const Processing& processing = m_plan.processing;
    const QString crop = QString("%1:%2").arg(options().crop.first).arg(options().crop.end);
    std::vector<Figure>& figures = presentation.figures;
    figures.push_back(Figure::count("points", tr("Resampled to"), std::ssize(options().table)));
    figures.push_back({"crop", {}, crop});
    figures.push_back({"calibration_kind", {}, processing.calibration.kind});
    if (const auto& tuned = processing.tuned) {
        figures.push_back(
            {"tuned_quadratic", tr("Tuned quadratic"), tuned->quadratic, tr("%1 rad").arg(tuned->quadratic)});
        figures.push_back({"tuned_cubic", tr("Tuned cubic"), tuned->cubic, tr("%1 rad").arg(tuned->cubic)});
    }
    presentation.hints.resolved.insert(Changes{{keys::crop, crop},
                                               keys::points.to(static_cast<int>(options().table.size())),
                                               {keys::calibration, processing.calibration.kind == u"position"
                                                                       ? tr("its chirp")
                                                                       : processing.calibration.kind}});
}

void FingerprintJob::describeStream(Presentation& presentation) const {
    const LiveRecording::Status& status = scan().liveStatus();
    const double linesPerSecond = status.framesPerSecond * scan().lines() * scan().averaging().lines;
    std::vector<Figure>& figures = presentation.figures;
    figures.push_back(Figure::count("frames_received", tr("Frames received"), status.received));
    figures.push_back(Figure::count("frames_dropped", tr("Frames dropped"), status.dropped));
    figures.push_back(
        {"lines_per_s", tr("Lines per second"), linesPerSecond, countText(std::llround(linesPerSecond))});
    QStringList notes;
    if (!isLive() && !status.isOver())
        notes << tr("The live scan is paused, and so are its figures. New frames wait, and may be dropped.");
    else if (status.hasStalled)
        notes << tr("The producer has stalled. The frames that came can be saved.");
    if (!status.ending.isEmpty())
        notes << status.ending;
    if (status.dropped > 0)
        notes << tr("Frames came faster than they were processed. Dropped ones are NaN in results.");
    if (scan().framesBefore() > 0)
        notes << tr("Only the last %1 frames are kept (--keep-frames).").arg(scan().frames());
    presentation.notes = notes + presentation.notes;
    if (!isLive())
        return;
    presentation.hints.hidden << keys::frame;
    presentation.liveTiming = {tr("%1 lines per second; %2 frames dropped")
                                   .arg(countText(std::llround(linesPerSecond)), countText(status.dropped)),
                               {{tr("Frames waiting"), countText(status.waiting)}}};
}

FormHints FingerprintJob::hintsFor(ScanView view, const Settings& settings, const Pane* bscan) const {
    const Processing& processing = m_plan.processing;
    const auto microns = [](double value) { return value > 0 ? roundedText(value) : tr("unknown"); };
    FormHints hints;
    hints.resolved = {keys::view.to(view),
                      keys::line.to(shownLine(settings)),
                      keys::frame.to(m_plan.frame.number),
                      keys::samples.to(scan().samples()),
                      keys::lines.to(scan().lines() * scan().averaging().lines),
                      {keys::linePitch, microns(processing.pitchMicrons.width())},
                      {keys::framePitch, microns(processing.pitchMicrons.height())},
                      {keys::depthPitch, microns(processing.micronsPerBin)},
                      {keys::variable, scan().spectra().array}};
    hints.names.insert(keys::variable, scan().spectra().arrayNames);
    hints.sliderEnds = {
        {keys::line, scan().lines() - 1},
        {keys::frame, scan().frames() - 1},
        {keys::play, scan().recording() ? !scan().liveStatus().isOver() : scan().frames() - 1},
        {keys::depth, processing.depths - 1}};
    if (bscan) {
        const auto [low, high] = bscan->picture.range;
        hints.resolved.insert(
            Changes{{keys::floor, QString::number(low)}, {keys::range, QString::number(high - low)}});
    }
    hints.hidden =
        scan().isSimulated() ? rawLayoutKeys + QStringList{keys::variable, keys::input} : simulationKeys;
    if (scan().isBscans()) {
        for (const Parameter& parameter : spectraOnlyParameters())
            hints.hidden << parameter.key;
        // A real number's slider counts hundredths.
        const auto end = static_cast<int>(std::clamp(100 * m_plan.frame.range.high, 100.0, 1e9));
        hints.sliderEnds.insert(keys::floor, end);
        hints.sliderEnds.insert(keys::range, end);
    }
    if (!scan().recording())
        hints.hidden << keys::keepFrames;
    if (!scan().spectra().hasRepeats)
        hints.hidden << keys::repeats;
    if (options().background != fingerprint::Background::Rolling)
        hints.hidden << keys::rolling;
    if (view == ScanView::Volume)
        hints.hidden << keys::frame << keys::line << keys::play;
    else
        hints.hidden << keys::render << keys::peel << keys::cut << keys::cutAxis << keys::azimuth
                     << keys::elevation << keys::zoom << keys::voxels << savedSizeKey;
    return hints;
}

std::vector<Writer> FingerprintJob::writers(const Results& results) const {
    const auto curveWriter = [](const QString& key, const std::vector<double>& curve) {
        const auto write = [key, curve](const QString& extension, QIODevice& device, auto&) {
            if (curve.empty())
                refuse(tr("--%1: finished B-scans have no calibration").arg(key));
            writeCurve(curve, extension, device);
        };
        return Writer{key, parametersNamed(fingerprintParameters(), {key}).front().choices, write};
    };
    const bool savesVolume = scan().frames() > 1 && !m_plan.settings[keys::frame];
    return {savesVolume
                ? Writer{outKey, {"npy", "txt"}, std::bind_front(&FingerprintJob::writeVolume, this), true}
                : Job::writers(results).front(),
            curveWriter(keys::saveCalibration, options().table),
            curveWriter(keys::saveDispersion, options().dispersion.empty()
                                                  ? std::vector<double>(options().table.size())
                                                  : options().dispersion)};
}

void FingerprintJob::writeVolume(const QString& extension, QIODevice& device,
                                 const WorkContext& context) const {
    const Layout layout = bscanWorkload(m_plan.frame.values, m_plan.pipeline()).outputs.front().layout;
    if (extension == u"npy")
        writeNpyHeader({layout.type, {scan().frames(), layout.shape[0], layout.shape[1]}}, device);
    const auto writeFrame = [&](const fingerprint::ProcessedFrame& frame) {
        Array result = frame.result;
        if (result.isNull()) {
            result = Array(layout);
            std::ranges::fill(result.values<float>(), NAN);
        }
        if (extension == u"txt")
            writeOneValueALine(result, device);
        else
            device.write(reinterpret_cast<const char*>(result.bytes()), result.byteCount());
        requireWritten(device);
    };
    std::vector<int> frames(scan().frames());
    std::iota(frames.begin(), frames.end(), 0);
    m_plan.cache->stream(scan(), frames,
                         {.pipeline = m_plan.pipeline(),
                          .variant = kernelIn(m_plan.settings),
                          .take = writeFrame,
                          .inOrder = true,
                          .report = [&](int done) { context.report(1.0 * done / scan().frames()); }},
                         context);
}

} // namespace warpscope
