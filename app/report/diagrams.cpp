#include "app/report/diagrams.h"

#include "app/report/report_text.h"
#include "widgets/theme.h"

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

    const QColor colours[] = {theme::violet, theme::accent, theme::warning, theme::bad, theme::text};
    const std::vector<BenchmarkResult::Measured> variants = result.everyVariant();
    for (std::size_t index = variants.size(); index-- > 0;) {
        const auto& [timing, share] = variants[index];
        const QColor colour = result.hasGpu() && index + 1 == variants.size()
                                  ? theme::good
                                  : colours[index % std::size(colours)];
        diagram.series.push_back(
            {QString::fromStdString(timing->name),
             colour,
             Style::Dots,
             {{intensity, 1000 * share * result.operations / timing->kernel.median.count()}}});
    }
    return diagram;
}

Diagram breakEvenOf(const BenchmarkResult& result) {
    Diagram diagram{result.itemName, QObject::tr("time"), true};
    const auto add = [&](const QString& name, const QColor& colour, Style style,
                         Milliseconds SweepPoint::* time) {
        Diagram::Series& series = diagram.series.emplace_back(Diagram::Series{name, colour, style});
        for (const SweepPoint& point : result.sweep)
            series.points << QPointF(point.items, (point.*time).count());
        if (const double from = result.breakEven(time).value_or(0); from > 0)
            diagram.marks.emplace_back(from, QObject::tr("%1 wins from %2").arg(name, itemsText(from)));
    };
    if (!result.hasGpu()) {
        add(QObject::tr("Plain CPU"), theme::violet, Style::Line, &SweepPoint::holder);
        add(QObject::tr("Tuned CPU"), theme::accent, Style::Line, &SweepPoint::kernel);
        return diagram;
    }
    add(QObject::tr("Tuned CPU"), theme::accent, Style::Line, &SweepPoint::holder);
    add(QObject::tr("GPU with transfers"), theme::good, Style::Dashed, &SweepPoint::endToEnd);
    if (result.whole.back().upload.count > 0)
        add(QObject::tr("GPU kernel"), theme::good, Style::Line, &SweepPoint::kernel);
    return diagram;
}

QString rooflineCaption() {
    return QObject::tr("Under the slope memory sets the limit, and under the flat part arithmetic. "
                       "Operations are counted as the textbook method needs them, so a point above its roof "
                       "has skipped some, or found its data in a cache.");
}

} // namespace warpscope
