#include "app/report/diagrams.h"

#include "app/model/colours.h"
#include "app/model/timing_text.h"
#include "app/report/report_text.h"

#include <ranges>

namespace warpscope {

using Style = Diagram::Series::Style;

Diagram rooflineOf(const Ceilings& ceilings, const BenchmarkResult& result) {
    Diagram diagram{QObject::tr("operations per byte"), QObject::tr("operations a second")};
    const double intensity = std::max(result.operations, 1.0) / static_cast<double>(result.bytes);
    const auto addRoof = [&](const QString& name, const QColor& colour, const FmaRates& rates,
                             double bytesPerSecond) {
        const double peak = result.inDoubles ? rates.doubles : rates.floats;
        const double ridge = peak / bytesPerSecond;
        const double left = std::min({0.1, intensity / 3, ridge});
        diagram.series.push_back({name,
                                  colour,
                                  Style::Line,
                                  {{left, left * bytesPerSecond},
                                   {ridge, peak},
                                   {std::max({100.0, 3 * intensity, ridge}), peak}}});
    };
    if (ceilings.gpu)
        addRoof(QObject::tr("GPU's ceiling"), theme::good, ceilings.gpu->fma,
                ceilings.gpu->copyBytesPerSecond);
    addRoof(QObject::tr("CPU's ceiling"), theme::accent, ceilings.cpu, ceilings.cpuCopyBytesPerSecond);

    const QColor teachingColours[] = {theme::warning, theme::bad, theme::text};
    std::size_t teaching = 0;
    for (const VariantTiming& variant : std::views::reverse(result.timing.variants)) {
        const QString name = translated(variant.name);
        diagram.series.push_back({variant.isEstimate() ? QObject::tr("%1, estimated").arg(name) : name,
                                  variant.role == VariantRole::Teaching
                                      ? teachingColours[teaching++ % std::size(teachingColours)]
                                      : colourOf(variant.role),
                                  Style::Dots,
                                  {{intensity, 1000 * result.operations / variant.kernel.median.count()}}});
    }
    return diagram;
}

Diagram breakEvenOf(const BenchmarkResult& result) {
    Diagram diagram{translated(result.timing.job.itemName), QObject::tr("time"), true};
    const auto add = [&](const QString& name, const QColor& colour, Style style,
                         Milliseconds SweepPoint::* time) {
        Diagram::Series& series = diagram.series.emplace_back(Diagram::Series{name, colour, style});
        for (const SweepPoint& point : result.sweep)
            series.points << QPointF(point.items, (point.*time).count());
        if (const double from = result.breakEven(time).value_or(0); from > 0)
            diagram.marks.emplace_back(from, QObject::tr("%1 wins from %2").arg(name, itemsText(from)));
    };
    if (!result.timing.gpu()) {
        add(QObject::tr("Plain CPU"), theme::violet, Style::Line, &SweepPoint::holder);
        add(QObject::tr("Tuned CPU"), theme::accent, Style::Line, &SweepPoint::kernel);
        return diagram;
    }
    add(QObject::tr("Tuned CPU"), theme::accent, Style::Line, &SweepPoint::holder);
    add(QObject::tr("GPU with transfers"), theme::good, Style::Dashed, &SweepPoint::endToEnd);
    if (!result.timing.gpu()->kernelIncludesTransfers())
        add(QObject::tr("GPU kernel"), theme::good, Style::Line, &SweepPoint::kernel);
    return diagram;
}

QString rooflineCaption() {
    return QObject::tr("Left: memory-bound. Right: compute-bound. "
                       "Operations are counted as the textbook method needs them, so a point above its roof "
                       "has skipped some, or found its data in a cache.");
}

} // namespace warpscope
