#include "app/scenes/mandelbrot/explorer_job.h"

#include "app/scenes/palettes.h"
#include "widgets/format.h"
#include "widgets/theme.h"

namespace warpscope {
namespace {

using mandelbrot::Numbers;

// At density 1 the palette repeats as the count's square root grows by this much.
constexpr double rootsPerTurn = 9;

QString scientific(double value) {
    return QString::number(value, 'e', 1);
}

// The meter runs from 1e-20 to 1, logarithmically.
double meterLength(double size) {
    return std::clamp(1 + std::log10(size) / 20, 0.01, 1.0);
}

} // namespace

ExplorerJob::ExplorerJob(const mandelbrot::View& view, const mandelbrot::EscapeOptions& options)
    : Job(mandelbrot::escapeWorkload(view, options)), m_view(view), m_options(options) {}

Presentation ExplorerJob::present(const Results& results, const Settings& settings) const {
    const Picture picture{.values = results[0],
                          .grid = PixelGrid::interleaved(m_view.width, m_view.height),
                          .shading = Shading::Cycle,
                          .range = {settings.real("phase"), rootsPerTurn / settings.real("density")},
                          .palette = paletteNamed(settings.text("palette")),
                          .second = m_options.smooth ? results[1] : Array()};
    const QString numbers = m_options.numbers == Numbers::Float ? "float" : "double";
    Presentation presentation{.panes = {{.picture = picture}}};
    presentation.figures = {Figure::count("width", {}, m_view.width),
                            Figure::count("height", {}, m_view.height),
                            Figure::count("iterations", {}, m_options.iterations),
                            {"numbers", {}, numbers}};
    presentation.hints.resolved = {{"iterations", QString::number(m_options.iterations)}};
    addPrecisionMeter(presentation);
    return presentation;
}

void ExplorerJob::addPrecisionMeter(Presentation& presentation) const {
    const double pixel = m_view.pixelSize();
    const double magnitude = std::max(std::abs(m_view.re), std::abs(m_view.im));
    presentation.meterTitle = tr("Precision at the centre");
    presentation.meter.push_back({tr("A pixel"), scientific(pixel), {}, meterLength(pixel), theme::text});
    presentation.figures.push_back({"pixel_size", {}, pixel});

    const auto addType = [&](Numbers numbers, const QString& name, double spacing) {
        const bool inUse = numbers == m_options.numbers;
        const double perPixel = pixel / spacing;
        QString detail =
            tr("%1 to a pixel").arg(perPixel < 1e6 ? roundedText(perPixel) : scientific(perPixel));
        if (perPixel > 1e99)
            detail = tr("far finer than a pixel");
        if (perPixel < 1)
            detail = tr("coarser than a pixel");
        presentation.meter.push_back({tr("Gap between %1s").arg(name), scientific(spacing),
                                      inUse ? tr("in use · %1").arg(detail) : detail, meterLength(spacing),
                                      perPixel < 1 ? theme::bad
                                      : inUse      ? theme::good
                                                   : theme::muted});
        presentation.figures.push_back({name + "_spacing", {}, spacing});
        if (inUse && perPixel < 1)
            presentation.notes
                << tr("Pixels are smaller than the gap between %1s here, so neighbours share a value.")
                       .arg(name);
    };
    addType(Numbers::Float, "float", mandelbrot::spacing(static_cast<float>(magnitude)));
    addType(Numbers::Double, "double", mandelbrot::spacing(magnitude));
}

Inspection ExplorerJob::inspect(const Results& results, const Settings&, const PanePoint& point) const {
    const auto count = static_cast<std::int64_t>(
        fetchElement(results[0], std::int64_t{point.y()} * m_view.width + point.x()));
    const int decimals = std::clamp(1 - static_cast<int>(std::floor(std::log10(m_view.pixelSize()))), 1, 17);
    const double im = m_view.imAt(point.y());
    const QString c = QString("c = %1 %2 %3i")
                          .arg(QString::number(m_view.reAt(point.x()), 'f', decimals), im < 0 ? "−" : "+",
                               QString::number(std::abs(im), 'f', decimals));
    return {count < 0 ? tr("%1 · bounded through step %2").arg(c, countText(m_options.iterations))
                      : tr("%1 · escapes at step %2").arg(c, countText(count))};
}

} // namespace warpscope
