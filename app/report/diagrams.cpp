#include "app/report/diagrams.h"

#include "app/model/colours.h"
#include "app/model/timing_text.h"
#include "app/report/report_text.h"

#include <ranges>

namespace warpscope {

using Style = Trace::Style;

Chart rooflineOf(const Ceilings& ceilings, const BenchmarkResult& result) {
    Chart chart{.title = QObject::tr("Operations per second"),
                .xScale = Chart::Scale::Log,
                .yScale = Chart::Scale::Log,
                .xTitle = QObject::tr("Operations per byte")};
    const double intensity = std::max(result.operations, 1.0) / static_cast<double>(result.bytes);
    const auto addRoof = [&](const QString& name, const QColor& colour, const FmaRates& rates,
                             double bytesPerSecond) {
        const double peak = result.inDoubles ? rates.doubles : rates.floats;
        const double ridge = peak / bytesPerSecond;
        const double left = std::min({0.1, intensity / 3, ridge});
        const double right = std::max({100.0, 3 * intensity, ridge});
        chart.traces.push_back({colour, {{left, left * bytesPerSecond}, {ridge, peak}, {right, peak}}, name});
    };
    if (ceilings.gpu)
        addRoof(QObject::tr("GPU ceiling"), theme::good, ceilings.gpu->fma, ceilings.gpu->copyBytesPerSecond);
    addRoof(QObject::tr("CPU ceiling"), theme::accent, ceilings.cpu, ceilings.cpuCopyBytesPerSecond);

    const QColor teachingColours[] = {theme::warning, theme::bad, theme::text, theme::muted,
                                      QColor(0xff, 0x8f, 0xd8)};
    std::size_t teaching = 0;
    for (const VariantTiming& variant : std::views::reverse(result.timing.variants)) {
        const QString name = translated(variant.name);
        chart.traces.push_back({variant.role == VariantRole::Teaching || variant.role == VariantRole::Other
                                    ? teachingColours[teaching++ % std::size(teachingColours)]
                                    : colourOf(variant.role),
                                {{intensity, 1000 * result.operations / variant.kernel.median.count()}},
                                variant.isEstimate() ? QObject::tr("%1, estimated").arg(name) : name,
                                Style::Dots});
    }
    return chart;
}

Chart breakEvenOf(const BenchmarkResult& result) {
    Chart chart{.title = QObject::tr("Time"),
                .xScale = Chart::Scale::Log,
                .yScale = Chart::Scale::LogMilliseconds,
                .xTitle = QObject::tr("Number of %1").arg(translated(result.timing.job.itemName))};
    const auto add = [&](const QString& name, const QColor& colour, Style style,
                         Milliseconds SweepPoint::* time) {
        Trace& trace = chart.traces.emplace_back(Trace{colour, {}, name, style});
        for (const SweepPoint& point : result.sweep)
            trace.points << QPointF(point.items, (point.*time).count());
        if (const double from = result.breakEven(time).value_or(0); from > 0)
            chart.markers.emplace_back(from, QObject::tr("%1 wins from %2").arg(name, itemsText(from)));
    };
    if (!result.timing.gpu()) {
        add(QObject::tr("Plain CPU"), theme::violet, Style::Line, &SweepPoint::holder);
        add(QObject::tr("Tuned CPU"), theme::accent, Style::Line, &SweepPoint::kernel);
        return chart;
    }
    add(QObject::tr("Tuned CPU"), theme::accent, Style::Line, &SweepPoint::holder);
    add(QObject::tr("GPU with transfers"), theme::good, Style::Dashed, &SweepPoint::endToEnd);
    if (!result.timing.gpu()->kernelIncludesTransfers())
        add(QObject::tr("GPU kernel"), theme::good, Style::Line, &SweepPoint::kernel);
    return chart;
}

QString rooflineCaption() {
    return QObject::tr("Left: memory-bound. Right: compute-bound. "
                       "Operations are counted for the textbook algorithm. A variant above its ceiling "
                       "skips some of them, or reads its data from a cache.");
}

} // namespace warpscope
