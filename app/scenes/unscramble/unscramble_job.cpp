#include "app/scenes/unscramble/unscramble_job.h"

#include "app/files/images/png_file.h"
#include "app/model/colours.h"
#include "app/model/format.h"
#include "app/scenes/common/display.h"
#include "app/scenes/common/image_input.h"
#include "app/scenes/unscramble/marker_text.h"
#include "app/scenes/unscramble/nudges.h"
#include "compute/timing/run.h"

#include <QIODevice>

#include <numeric>

namespace warpscope {
namespace {

// An ordinary picture without a marker can score 0.5 by chance.
constexpr double convincingScore = 0.6;
constexpr int lossyTolerance = 96;
constexpr float lowConfidence = 0.6F;

RowPuzzle::Starts downloadedStarts(const Results& results) {
    return {toHost(results[1]), results.size() > 2 ? toHost(results[2]) : Array()};
}

} // namespace

void UnscrambleJob::chooseSearch(Plan& plan) {
    RowPuzzle& puzzle = *plan.puzzle;
    const Image& image = puzzle.image;
    const Settings& settings = plan.settings;
    const bool isAuto = !settings[keys::marker];
    if (settings[keys::marker] == u"none" || (isAuto && puzzle.guess.score < convincingScore)) {
        if (isAuto)
            plan.notes
                << tr("No marker stands out: the likeliest, %1, has a single run in only %2% of the rows.")
                       .arg(markerText(image, puzzle.guess.marker))
                       .arg(std::lround(100 * puzzle.guess.score));
        plan.workload = unscramble::estimateWorkload(image.samples, puzzle.colours());
        return;
    }
    plan.tolerance = settings[keys::tolerance].value_or(image.isLossy ? lossyTolerance : 0);
    const unscramble::Marker marker =
        isAuto ? puzzle.guess.marker : parseMarker(image, *settings[keys::marker], plan.tolerance == 0);
    plan.marker = markerText(image, marker);
    plan.workload = plan.tolerance > 0
                        ? unscramble::nearMarkerWorkload(image.samples, puzzle.colours(),
                                                         asColour(image, marker), plan.tolerance)
                        : unscramble::unscrambleWorkload(image.samples, marker, settings[keys::progress]);
}

UnscrambleJob::Plan UnscrambleJob::planFor(const Request& request) {
    const Settings& settings = request.settings;
    const auto document = request.documentAs<PuzzleDocument>();
    Plan plan{document->puzzleFor(settings, *request.cache), settings, document->isScrambledHere(settings)};
    plan.notes = plan.puzzle->notes;
    chooseSearch(plan);
    // The exact search is as fast as a copy, so it is simply repeated when Progress changes.
    const bool isExact = !plan.marker.isEmpty() && plan.tolerance == 0;
    if (settings[keys::nudges].isEmpty() && (isExact || settings[keys::progress] == 1))
        return plan;

    const Image& image = plan.puzzle->image;
    const std::vector<int> nudges = parseNudges(settings[keys::nudges], image.height(), image.width());
    plan.found = plan.puzzle->starts.get(plan.searchKey(), [&] {
        return downloadedStarts(compute(plan.workload, request.context.processor(), request.context.stop));
    });
    plan.nudged = Array(plan.found->columns.layout());
    std::ranges::transform(
        plan.found->columns.values<std::int32_t>(), nudges, plan.nudged.data<std::int32_t>(),
        [&](int start, int nudge) { return (std::max(0, start) - nudge + image.width()) % image.width(); });
    plan.workload = unscramble::rotationWorkload(image.samples, plan.nudged, settings[keys::progress]);
    return plan;
}

RowPuzzle::Starts UnscrambleJob::startsIn(const Results& results) const {
    return m_plan.found
               ? *m_plan.found
               : m_plan.puzzle->starts.get(m_plan.searchKey(), [&] { return downloadedStarts(results); });
}

std::vector<double> UnscrambleJob::shiftsIn(const Results& results) const {
    const Array starts = m_plan.found ? m_plan.nudged : startsIn(results).columns;
    std::vector<double> shifts(starts.count());
    std::ranges::transform(starts.values<std::int32_t>(), shifts.begin(),
                           [](int start) { return std::max(0, start); });
    return shifts;
}

Picture UnscrambleJob::pictureOf(const Array& samples) const {
    Picture picture = image().pictureOf(samples);
    if (m_plan.puzzle->isTransposed)
        picture.grid = picture.grid.transposed();
    return picture;
}

Image UnscrambleJob::upright(const Array& samples) const {
    Image result = image();
    result.samples = toHost(samples);
    return m_plan.puzzle->isTransposed ? result.transposed() : result;
}

void UnscrambleJob::describeMarker(Presentation& presentation, const Array& starts) const {
    const QString& marker = m_plan.marker;
    const std::int64_t unmarked = std::ranges::count(starts.values<std::int32_t>(), unscramble::noMarker);
    presentation.figures.insert(
        presentation.figures.end(),
        {{"marker", tr("Marker"), marker.startsWith(u'#') ? QJsonValue(marker) : marker.toInt(), marker},
         Figure::count("tolerance", m_plan.tolerance > 0 ? tr("Tolerance") : QString(), m_plan.tolerance),
         Figure::count("rows_without_marker",
                       m_plan.puzzle->isTransposed ? tr("Columns without marker") : tr("Rows without marker"),
                       unmarked)});
    if (unmarked > 0)
        presentation.notes << tr("Each %1 without the marker stays as it is: %2 of %3.")
                                  .arg(lineName(), countText(unmarked), countText(image().height()));
    presentation.hints.resolved = {{keys::marker, marker}, keys::tolerance.to(m_plan.tolerance)};
}

void UnscrambleJob::describeEstimate(Presentation& presentation, const Array& confidence) const {
    const std::span<const float> levels = confidence.values<float>();
    Mark doubts{.pane = 1, .style = Mark::Style::Dots, .colour = theme::warning};
    for (int y = 0; y < std::ssize(levels); ++y) {
        if (levels[y] < lowConfidence)
            doubts.points << turned({0.5, y + 0.5});
    }
    const double mean =
        std::accumulate(levels.begin(), levels.end(), 0.0) / static_cast<double>(levels.size());
    presentation.figures.insert(
        presentation.figures.end(),
        {{"marker", {}, "none"},
         {"mean_confidence", tr("Mean confidence"), mean, QString::number(mean, 'f', 2)},
         Figure::count("rows_in_doubt", tr("Low confidence"), doubts.points.size())});
    presentation.marks = {doubts};
    presentation.charts.push_back(chartOf(tr("Confidence per %1, from 0 to 1").arg(lineName()),
                                          {levels.begin(), levels.end()}, theme::good));
    presentation.notes << tr("The shifts are an estimate from the picture's content.");
    presentation.hints.resolved = {{keys::marker, "none"}};
    presentation.hints.hidden << keys::tolerance;
}

Presentation UnscrambleJob::present(const Results& results, const Settings& settings) const {
    const bool isEstimate = m_plan.marker.isEmpty();
    const double progress = m_plan.settings[keys::progress];
    const QString title = progress < 1 ? tr("%1% restored").arg(std::lround(100 * progress)) : tr("Restored");
    Presentation presentation{
        .panes = {{tr("Scrambled"), pictureOf(image().samples)},
                  {isEstimate ? tr("%1: an estimate").arg(title) : title, pictureOf(results[0])}},
        .mainPane = 1,
        .notes = m_plan.notes};
    const QSize size = presentation.panes[0].size();
    presentation.figures = {Figure::count("width", tr("Width"), size.width()),
                            Figure::count("height", tr("Height"), size.height()),
                            {"estimated", {}, isEstimate}};
    if (settings[keys::plot])
        presentation.charts = {
            chartOf(tr("Shift per %1, in pixels").arg(lineName()), shiftsIn(results), theme::accent)};
    if (isEstimate)
        describeEstimate(presentation, startsIn(results).confidence);
    else
        describeMarker(presentation, startsIn(results).columns);
    presentation.notes += image().notes;
    describePages(presentation, image().pageCount, settings);
    if (!m_plan.isScrambledHere)
        presentation.hints.hidden << keys::puzzleMarker << keys::puzzle;
    return presentation;
}

std::vector<Writer> UnscrambleJob::writers(const Results& results) const {
    const auto shifts = [&] {
        const std::vector<double> values = shiftsIn(results);
        return NpyArray{Array::from(std::vector<std::int64_t>(values.begin(), values.end()))};
    };
    std::vector<Writer> all{
        Writer::ofNumbers(outKey, [&] { return NpyArray{upright(results[0]).samples}; }),
        Writer::ofNumbers(keys::puzzle, [&] { return NpyArray{upright(image().samples).samples}; }),
        Writer::ofPng(keys::puzzle, [&](QIODevice& device) { writePng(upright(image().samples), device); }),
        Writer::ofNumbers(keys::shifts, shifts),
        {keys::shifts, {"csv"}, [&](auto&, QIODevice& device, auto&) { writeShiftsCsv(results, device); }}};
    if (keepsOwnColours(m_plan.settings))
        all.push_back(
            Writer::ofPng(outKey, [&](QIODevice& device) { writePng(upright(results[0]), device); }));
    return all;
}

void UnscrambleJob::writeShiftsCsv(const Results& results, QIODevice& device) const {
    const RowPuzzle::Starts starts = startsIn(results);
    const std::vector<double> shifts = shiftsIn(results);
    device.write(m_plan.puzzle->isTransposed ? "column,shift,confidence\n" : "row,shift,confidence\n");
    for (int y = 0; y < image().height(); ++y) {
        const double confidence = starts.confidence.isNull() ? starts.columns.at(y) != unscramble::noMarker
                                                             : starts.confidence.at(y);
        device.write(QString("%1,%2,%3\n")
                         .arg(y)
                         .arg(static_cast<int>(shifts[y]))
                         .arg(confidence, 0, 'f', 3)
                         .toLatin1());
    }
}

Inspection UnscrambleJob::inspect(const Results& results, const Settings&, const PanePoint& point) const {
    const Array& samples = point.pane == 0 ? image().samples : results[0];
    const PanePoint along{point.pane, turned(point.position)};
    const RowPuzzle::Starts starts = startsIn(results);
    const int start = static_cast<int>(starts.columns.at(along.y()));
    const QString finding = start == unscramble::noMarker ? tr("no marker in this %1").arg(lineName())
                            : starts.confidence.isNull()
                                ? tr("this %1's marker starts at %2").arg(lineName()).arg(start)
                                : tr("this %1 seems to start at %2, confidence %3")
                                      .arg(lineName())
                                      .arg(start)
                                      .arg(starts.confidence.at(along.y()), 0, 'f', 2);
    Inspection inspection{pixelText(pictureOf(samples), point) + " · " + finding};
    if (start != unscramble::noMarker)
        inspection.marks = {
            {0, QRectF(turned(QPointF(start, along.y())), QSizeF(1, 1)), Mark::Style::Outline}};
    inspection.onClick = {
        {keys::marker,
         markerText(image(), unscramble::markerAt(toHost(samples.slice(along.y(), 1)), along.x(), 0))}};
    return inspection;
}

Changes UnscrambleJob::drag(const Settings& settings, const Drag& drag) const {
    if (settings[keys::along] != m_plan.settings[keys::along])
        return {};
    std::vector<int> nudges;
    try {
        nudges = parseNudges(settings[keys::nudges], image().height(), image().width());
    } catch (const InputError&) {
        // The user has just typed invalid nudges. Planning reports the error.
        return {};
    }
    const int first = PanePoint{0, turned(drag.point.position)}.y();
    if (first >= image().height())
        return {};
    for (int y = first; y < (drag.onward ? image().height() : first + 1); ++y)
        nudges.at(y) += static_cast<int>(turned(drag.by).x());
    return {{keys::nudges, nudgesText(nudges)}};
}

} // namespace warpscope
