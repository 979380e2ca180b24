#include "app/scenes/fingerprint/fingerprint_job.h"

#include "app/scenes/palettes.h"
#include "widgets/theme.h"

namespace warpscope {
namespace {

QString cropText(fingerprint::Crop crop) {
    return QString("%1:%2").arg(crop.first).arg(crop.end);
}

Chart lineChart(const QString& title, const Array& line, int first, int end, const QColor& colour) {
    const Array values = toHost(line);
    Trace trace{colour};
    for (int x = first; x < end; ++x)
        trace.points.append({static_cast<double>(x), values.at(x)});
    return {title, {trace}, static_cast<double>(first), static_cast<double>(end)};
}

} // namespace

FingerprintJob::FingerprintJob(std::shared_ptr<const Scan> scan, fingerprint::Options options,
                               QStringList notes)
    : Job(fingerprint::spectraWorkload(scan->spectra, options)), m_scan(std::move(scan)),
      m_options(std::move(options)), m_notes(std::move(notes)) {}

// Resampling to more points than were measured adds depths that hold nothing but its own artefacts.
int FingerprintJob::shownDepths() const {
    return std::min(m_options.crop.width(), static_cast<int>(m_options.table.size())) / 2;
}

int FingerprintJob::shownLine(const Settings& settings) const {
    const int lines = m_scan->linesPerFrame();
    return settings.isAuto("line") ? lines / 2 : std::min(settings.integer("line"), lines - 1);
}

Array FingerprintJob::shownFrame(const Array& frames, const Settings& settings) const {
    const int lines = m_scan->linesPerFrame();
    const std::int64_t frame = std::min(settings.integer("frame"), m_scan->frames() - 1);
    return frames.reshaped({std::int64_t{m_scan->frames()} * lines, frames.extent(-1)})
        .slice(frame * lines, lines);
}

Picture FingerprintJob::spectraPicture(const Array& frames, const Settings& settings) const {
    return {shownFrame(frames, settings),
            PixelGrid::interleaved(static_cast<int>(frames.extent(-1)), m_scan->linesPerFrame()),
            Shading::Ramp, m_scan->range, paletteNamed("ice")};
}

// From a little above the noise to the bright structures, judged by a few lines.
ValueRange FingerprintJob::automaticContrast(const Array& bscan) const {
    constexpr int linesJudged = 12;
    std::vector<float> levels;
    for (int i = 0; i < linesJudged; ++i) {
        const Array line = toHost(bscan.slice((2 * i + 1) * bscan.extent(0) / (2 * linesJudged), 1));
        std::ranges::copy_if(line.values<float>().first(shownDepths()), std::back_inserter(levels),
                             [](float level) { return std::isfinite(level); });
    }
    if (levels.empty())
        return {0, 1};
    const auto quantile = [&](double share) {
        const auto position =
            levels.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(levels.size() - 1));
        std::ranges::nth_element(levels, position);
        return std::round(*position);
    };
    const double floor = quantile(0.3);
    return {floor, std::max<double>(quantile(0.998), floor + 10)};
}

Picture FingerprintJob::bscanPicture(const Array& frames, const Settings& settings) const {
    PixelGrid grid =
        PixelGrid::interleaved(static_cast<int>(frames.extent(-1)), m_scan->linesPerFrame()).transposed();
    grid.height = shownDepths();
    Picture picture{
        shownFrame(frames, settings), grid, Shading::Ramp, {}, paletteNamed(settings.text("palette"))};
    const ValueRange automatic = automaticContrast(picture.values);
    picture.range.low = settings.isAuto("floor") ? automatic.low : settings.real("floor");
    picture.range.high = picture.range.low +
                         (settings.isAuto("range") ? automatic.high - automatic.low : settings.real("range"));
    return picture;
}

Presentation FingerprintJob::present(const Results& results, const Settings& settings) const {
    Presentation presentation{.notes = m_scan->notes + m_notes};
    presentation.figures = {
        Figure::count("frames", m_scan->frames() > 1 ? tr("Frames") : QString(), m_scan->frames()),
        Figure::count("lines", tr("Lines"), m_scan->linesPerFrame()),
        Figure::count("samples", tr("Samples a line"), m_scan->samples()),
        Figure::count("points", tr("Resampled to"), std::ssize(m_options.table)),
        {"crop", {}, cropText(m_options.crop)},
        {"simulated", {}, m_scan->simulated}};
    if (hasBscan() && hasResampled())
        addWindowParts(presentation, results, settings);
    else
        presentation.panes = {{.picture = hasBscan() ? bscanPicture(results[0], settings)
                                                     : spectraPicture(results[0], settings)}};
    return presentation;
}

void FingerprintJob::addWindowParts(Presentation& presentation, const Results& results,
                                    const Settings& settings) const {
    const Picture raw = spectraPicture(m_scan->spectra, settings);
    const Picture resampled = spectraPicture(results[1], settings);
    const Picture bscan = bscanPicture(results[0], settings);
    presentation.panes = {{m_scan->simulated ? tr("Raw spectra (simulated)") : tr("Raw spectra"),
                           raw,
                           {0, 0, 0.42, 0.5},
                           true,
                           Raw},
                          {tr("Cropped and resampled"), resampled, {0, 0.5, 0.42, 0.5}, true, Resampled},
                          {m_scan->simulated ? tr("B-scan of a simulated fingertip") : tr("B-scan"),
                           bscan,
                           {0.42, 0, 0.58, 1},
                           true,
                           Bscan}};

    const auto [first, end] = m_options.crop;
    const int lines = m_scan->linesPerFrame();
    const int line = shownLine(settings);
    presentation.marks = {{Raw, QRectF(0, 0, first, lines), Mark::Style::Dim},
                          {Raw, QRectF(end, 0, raw.grid.width - end, lines), Mark::Style::Dim},
                          {Raw, QRectF(0, line + 0.5, raw.grid.width, 0), Mark::Style::Guide},
                          {Resampled, QRectF(0, line + 0.5, resampled.grid.width, 0), Mark::Style::Guide},
                          {Bscan, QRectF(line + 0.5, 0, 0, bscan.grid.height), Mark::Style::Guide},
                          {Raw, QRectF(first, 0, 0, lines), Mark::Style::Handle, CropStart},
                          {Raw, QRectF(end, 0, 0, lines), Mark::Style::Handle, CropEnd}};
    presentation.charts = {lineChart(tr("Line %1 before: counts by sample").arg(line),
                                     raw.values.slice(line, 1), first, end, theme::accent),
                           lineChart(tr("After: counts by point, even in wavenumber"),
                                     resampled.values.slice(line, 1), 0, resampled.grid.width, theme::good)};

    presentation.hints.resolved = {{"crop", cropText(m_options.crop)},
                                   {"line", QString::number(line)},
                                   {"samples", QString::number(m_scan->samples())},
                                   {"lines", QString::number(lines)},
                                   {"floor", QString::number(bscan.range.low)},
                                   {"range", QString::number(bscan.range.high - bscan.range.low)}};
    presentation.hints.sliderEnds = {{"line", lines - 1}, {"frame", m_scan->frames() - 1}};
    if (m_scan->simulated)
        presentation.hints.resolved.insert("calibration", tr("simulated"));
}

Inspection FingerprintJob::inspect(const Results& results, const Settings& settings,
                                   const PanePoint& point) const {
    const bool inBscan = point.pane == Bscan;
    const int line = inBscan ? point.x() : point.y();
    const int position = inBscan ? point.y() : point.x();
    const Array& frames = point.pane == Raw ? m_scan->spectra : results[inBscan ? 0 : 1];
    const double value = fetchElement(shownFrame(frames, settings).slice(line, 1), position);
    QString text = tr("line %1, sample %2 · %3").arg(line).arg(position).arg(value);
    if (point.pane == Resampled)
        text = tr("line %1, point %2 · %3, read at sample %4")
                   .arg(line)
                   .arg(position)
                   .arg(value)
                   .arg(m_options.crop.first + m_options.table.at(position));
    if (inBscan)
        text = tr("line %1, depth bin %2 · %3 dB").arg(line).arg(position).arg(value, 0, 'f', 1);
    return {.text = text, .onClick = {{"line", QString::number(line)}}};
}

// A calibration file needs a crop of some width, so an edge that comes too close pushes the other along.
Changes FingerprintJob::dragHandle(int handle, const PanePoint& point) const {
    const int samples = m_scan->samples();
    const int narrowest = std::min(samples, std::max(16, m_scan->narrowestCrop()));
    const int column = static_cast<int>(std::lround(std::clamp<double>(point.position.x(), 0, samples)));
    fingerprint::Crop crop = m_options.crop;
    if (handle == CropStart) {
        crop.first = std::min(column, samples - narrowest);
        crop.end = std::max(crop.end, crop.first + narrowest);
    } else {
        crop.end = std::max(column, narrowest);
        crop.first = std::min(crop.first, crop.end - narrowest);
    }
    return {{"crop", cropText(crop)}};
}

} // namespace warpscope
