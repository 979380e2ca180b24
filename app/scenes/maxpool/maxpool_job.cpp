#include "app/scenes/maxpool/maxpool_job.h"

#include "app/scenes/palettes.h"

namespace warpscope {
namespace {

QRectF areaOf(const maxpool::Window& window) {
    const auto span = [](const maxpool::Taps& taps) { return (taps.count - 1) * taps.step + 1; };
    return QRect(window.columns.first, window.rows.first, span(window.columns), span(window.rows));
}

} // namespace

MaxpoolJob::MaxpoolJob(std::shared_ptr<const PoolInput> input, const maxpool::Options& options)
    : Job(maxpool::poolWorkload(input->planes, options)), m_input(std::move(input)), m_options(options) {}

std::int64_t MaxpoolJob::planeCount() const {
    const Array& planes = m_input->planes;
    return m_input->imageChannels > 0 ? 1 : planes.count() / (planes.extent(-2) * planes.extent(-1));
}

std::int64_t MaxpoolJob::shownPlane(const Settings& settings) const {
    return std::min<std::int64_t>(settings.integer("plane"), planeCount() - 1);
}

Picture MaxpoolJob::pictureOf(const Array& planes, const Settings& settings) const {
    const int width = static_cast<int>(planes.extent(-1));
    const int height = static_cast<int>(planes.extent(-2));
    if (m_input->imageChannels > 0)
        return {planes, PixelGrid::planar(width, height, m_input->imageChannels), Shading::Channels,
                m_input->range};
    return {planes.reshaped({planeCount(), height, width}).slice(shownPlane(settings), 1),
            PixelGrid::interleaved(width, height), Shading::Ramp, m_input->range, paletteNamed("ember")};
}

Shape MaxpoolJob::shapeAsSaved(const Array& planes) const {
    Shape shape = planes.shape();
    if (m_input->imageChannels > 1)
        std::ranges::rotate(shape, shape.begin() + 1);
    return shape;
}

Presentation MaxpoolJob::present(const Results& results, const Settings& settings) const {
    const QString plane = planeCount() > 1 ? tr(", plane %1").arg(shownPlane(settings)) : QString();
    Presentation presentation{.panes = {{tr("Input") + plane, pictureOf(m_input->planes, settings)},
                                        {tr("Maxima") + plane, pictureOf(results[0], settings)}},
                              .mainPane = 1};
    const QString type = m_input->halfPrecision ? "float16" : typeName(results[0].type()).c_str();
    presentation.figures = {Figure::shape("input_shape", tr("Input"), shapeAsSaved(m_input->planes)),
                            Figure::shape("output_shape", tr("Output"), shapeAsSaved(results[0])),
                            {"dtype", tr("Type"), type, type}};
    presentation.hints.resolved = {{"stride", QString::number(m_options.rows.stride)}};
    presentation.hints.sliderEnds = {
        {"plane", static_cast<int>(std::min<std::int64_t>(planeCount() - 1, 1 << 30))}};
    if (shownPlane(settings) < settings.integer("plane"))
        presentation.notes << tr("The last plane is %1, so that one is shown.").arg(planeCount() - 1);
    return presentation;
}

NpyArray MaxpoolJob::numbers(const Results& results, const QString& key) const {
    const bool indices = key == u"indices";
    const Array planes = toHost(results.at(indices ? 1 : 0));
    return {m_input->imageChannels > 1 ? permuted(planes, {1, 2, 0}) : planes,
            m_input->halfPrecision && !indices};
}

Inspection MaxpoolJob::inspect(const Results& results, const Settings& settings,
                               const PanePoint& point) const {
    const Picture picture = pictureOf(point.pane == 0 ? m_input->planes : results[0], settings);
    Inspection inspection{
        tr("x %1, y %2 · %3").arg(point.x()).arg(point.y()).arg(samplesText(picture, point.x(), point.y()))};
    if (point.pane == 0)
        return inspection;

    // Each colour channel has its own winner.
    QStringList winners;
    for (int channel = 0; channel < (m_input->imageChannels >= 3 ? 3 : 1); ++channel) {
        const auto window = maxpool::explainOutput(m_input->planes, m_options, shownPlane(settings) + channel,
                                                   point.y(), point.x());
        if (channel == 0)
            inspection.marks = {{1, QRectF(point.x(), point.y(), 1, 1)}, {0, areaOf(window)}};
        inspection.marks.push_back(
            {0, QRectF(window.winnerColumn, window.winnerRow, 1, 1), Mark::Style::Highlight});
        winners << tr("x %1, y %2").arg(window.winnerColumn).arg(window.winnerRow);
    }
    winners.removeDuplicates();
    inspection.text += tr(" · won by %1").arg(winners.join(tr(" and ")));
    return inspection;
}

} // namespace warpscope
