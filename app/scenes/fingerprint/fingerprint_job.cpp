#include "app/scenes/fingerprint/fingerprint_job.h"

#include "app/files/output_file.h"
#include "app/files/spectra/curve_file.h"
#include "app/files/tables/plain_numbers.h"
#include "app/model/format.h"
#include "app/scenes/common/palettes.h"
#include "app/scenes/common/quantile.h"

#include <QIODevice>
#include <QJsonArray>

#include <cmath>
#include <numeric>

namespace warpscope {
namespace {

// From just above the noise floor to the bright structures, estimated from a few lines.
ValueRange automaticContrast(const Array& bscan, int depths) {
    constexpr int linesSampled = 12;
    std::vector<float> levels;
    for (int i = 0; i < linesSampled; ++i) {
        const Array line = toHost(bscan.slice((2 * i + 1) * bscan.extent(0) / (2 * linesSampled), 1));
        std::ranges::copy_if(line.values<float>().first(depths), std::back_inserter(levels),
                             [](float level) { return std::isfinite(level); });
    }
    if (levels.empty())
        return {0, 1};
    const double floor = std::round(quantileOf(levels, 0.45));
    return {floor, std::max<double>(std::round(quantileOf(levels, 0.998)), floor + 10)};
}

} // namespace

int FingerprintJob::shownLine(const Settings& settings) const {
    return std::min(settings[keys::line].value_or(scan().lines() / 2), scan().lines() - 1);
}

Pane FingerprintJob::bscanPane(const Array& bscan, const Settings& settings) const {
    PixelGrid grid = PixelGrid::interleaved(static_cast<int>(bscan.extent(-1)), scan().lines()).transposed();
    grid.height = options().measuredDepths();
    Picture picture{bscan, grid, Shading::Ramp, {}, paletteNamed(settings[keys::palette])};
    const ValueRange automatic = automaticContrast(bscan, grid.height);
    picture.range.low = settings[keys::floor].value_or(automatic.low);
    picture.range.high = picture.range.low + (settings[keys::range].value_or(automatic.high - automatic.low));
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
    return tr("line %1, depth bin %2%3 · %4 dB")
        .arg(point.x())
        .arg(point.y())
        .arg(microns > 0 ? tr(" (%1 µm)").arg(roundedText(microns)) : QString())
        .arg(fetchElement(bscan.slice(point.x(), 1), point.y()), 0, 'f', 1);
}

Presentation FingerprintJob::basics(ScanView view, const Settings& settings, const Pane* bscan) const {
    const Processing& processing = m_plan.processing;
    const QString crop = QString("%1:%2").arg(options().crop.first).arg(options().crop.end);
    const Shape shape = scan().frames() > 1 ? Shape{scan().frames(), scan().lines(), scan().samples()}
                                            : Shape{scan().lines(), scan().samples()};
    Presentation presentation{.notes = processing.notes};
    presentation.figures = {
        Figure::shape("shape", scan().isSimulated() ? tr("Simulated") : tr("Spectra"), shape),
        Figure::count("frames", {}, scan().frames()),
        Figure::count("lines", {}, scan().lines()),
        Figure::count("samples", {}, scan().samples()),
        Figure::count("points", tr("Resampled to"), std::ssize(options().table)),
        {"crop", {}, crop},
        {"calibration_kind", {}, processing.calibration.kind},
        {"simulated", {}, scan().isSimulated()}};
    if (const auto& tuned = processing.tuned) {
        presentation.figures.push_back(
            {"tuned_quadratic", tr("Tuned quadratic"), tuned->quadratic, tr("%1 rad").arg(tuned->quadratic)});
        presentation.figures.push_back(
            {"tuned_cubic", tr("Tuned cubic"), tuned->cubic, tr("%1 rad").arg(tuned->cubic)});
    }
    if (bscan && scan().lines() == 1 && options().background == fingerprint::Background::MeanLine)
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

    const auto microns = [](double value) { return value > 0 ? roundedText(value) : tr("unknown"); };
    FormHints& hints = presentation.hints;
    hints.resolved = {keys::view.to(view),
                      {keys::crop, crop},
                      keys::line.to(shownLine(settings)),
                      keys::frame.to(m_plan.frame.number),
                      keys::samples.to(scan().samples()),
                      keys::lines.to(scan().lines()),
                      keys::points.to(static_cast<int>(options().table.size())),
                      {keys::linePitch, microns(processing.pitchMicrons.width())},
                      {keys::framePitch, microns(processing.pitchMicrons.height())},
                      {keys::depthPitch, microns(processing.micronsPerBin)},
                      {keys::calibration, processing.calibration.kind == u"position"
                                              ? tr("its chirp")
                                              : processing.calibration.kind}};
    if (bscan) {
        hints.resolved.insert(keys::floor, QString::number(bscan->picture.range.low));
        hints.resolved.insert(keys::range,
                              QString::number(bscan->picture.range.high - bscan->picture.range.low));
    }
    hints.sliderEnds = {{keys::line, scan().lines() - 1},
                        {keys::frame, scan().frames() - 1},
                        {keys::play, scan().frames() - 1},
                        {keys::depth, options().measuredDepths() - 1}};
    hints.hidden = scan().isSimulated()
                       ? QStringList{keys::samples,   keys::lines, keys::dtype,   keys::offset,
                                     keys::bigEndian, keys::shift, keys::variable}
                       : QStringList{keys::sample, keys::seed, keys::noise, keys::coverGlass};
    if (settings[keys::input] == ScanInput::Auto)
        hints.hidden << keys::input;
    if (!scan().spectra().hasRepeats)
        hints.hidden << keys::repeats;
    hints.names.insert(keys::variable, scan().spectra().arrayNames);
    hints.resolved.insert(keys::variable, scan().spectra().array);
    if (options().background != fingerprint::Background::Rolling)
        hints.hidden << keys::rolling;
    return presentation;
}

std::vector<Writer> FingerprintJob::writers(const Results& results) const {
    const auto curveWriter = [](const QString& key, const std::vector<double>& curve) {
        const auto write = [curve](const QString& extension, QIODevice& device, auto&) {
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
    const Layout layout = workload().outputs.front().layout;
    if (extension == u"npy")
        writeNpyHeader({layout.type, {scan().frames(), layout.shape[0], layout.shape[1]}}, device);
    const auto writeFrame = [&](int, Array result, const std::string&) {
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
                         {.options = m_plan.frameOptions,
                          .variant = kernelIn(m_plan.settings),
                          .take = writeFrame,
                          .inOrder = true,
                          .report = [&](int done) { context.report(1.0 * done / scan().frames()); }},
                         context);
}

} // namespace warpscope
