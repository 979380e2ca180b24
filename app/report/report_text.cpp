#include "app/report/report_text.h"

#include "widgets/format.h"

namespace warpscope {
namespace {

QString percent(double share) {
    return QString::number(100 * share, 'f', share < 0.001 ? 3 : 1) + u'%';
}

QStringList variantLines(const std::vector<VariantTiming>& variants) {
    QStringList lines;
    for (const VariantTiming& variant : variants) {
        const Statistics& time = variant.kernel;
        lines << QString("%1%2 ± %3n = %4%5")
                     .arg(QString::fromStdString(variant.name).leftJustified(20),
                          timeText(time.median).rightJustified(9), timeText(time.spread).leftJustified(11),
                          QString::number(time.count).leftJustified(5), agreementOf(variant))
                     .trimmed();
    }
    return lines;
}

} // namespace

QString ceilingsText(const Ceilings& ceilings) {
    const auto giga = [](double rate) { return roundedText(rate / 1e9); };
    const auto rates = [&](const FmaRates& fma, double copy) {
        return QObject::tr("%1 GFLOP/s float, %2 double; copy %3 GB/s")
            .arg(giga(2 * fma.floats), giga(2 * fma.doubles), giga(copy));
    };
    QString text =
        QObject::tr("Ceilings\n  CPU  %1").arg(rates(ceilings.cpu, ceilings.cpuCopyBytesPerSecond));
    if (const auto& gpu = ceilings.gpu) {
        text += QObject::tr("\n  GPU  %1; upload %2, download %3 GB/s; empty launch %4")
                    .arg(rates(gpu->fma, gpu->copyBytesPerSecond), giga(gpu->uploadBytesPerSecond),
                         giga(gpu->downloadBytesPerSecond), timeText(gpu->emptyLaunch));
    }
    return text;
}

QStringList verdictsOn(const BenchmarkResult& result) {
    QStringList lines;
    const TimingReport whole{result.whole};
    if (const VariantTiming* gpu = whole.gpu(); gpu && gpu->upload.count == 0) {
        lines
            << QObject::tr("Transfers included. Against the tuned CPU: %1").arg(whole.kernelSpeedUp().text());
    } else if (gpu) {
        lines << QObject::tr("Upload %1, download %2. Against the tuned CPU: kernel %3, end to end %4")
                     .arg(timeText(gpu->upload.median), timeText(gpu->download.median),
                          whole.kernelSpeedUp().text(), whole.endToEndSpeedUp().text());
    }
    QStringList verdicts;
    if (result.linesPerSecond)
        verdicts << QObject::tr("%1 M lines/s").arg(roundedText(*result.linesPerSecond / 1e6));
    if (result.cpuShare)
        verdicts << QObject::tr("CPU at %1 of its FMA limit").arg(percent(*result.cpuShare));
    if (result.gpuShare) {
        verdicts << (result.copy ? QObject::tr("GPU at %1 of a copy (%2)")
                                       .arg(percent(*result.gpuShare), timeText(result.copy->median))
                                 : QObject::tr("GPU at %1 of its FMA limit").arg(percent(*result.gpuShare)));
    }
    if (!result.goal.isEmpty())
        verdicts << (result.goalIsMet ? QObject::tr("goal %1: met") : QObject::tr("goal %1: MISSED"))
                        .arg(result.goal);
    if (!verdicts.isEmpty())
        lines << verdicts.join("; ");
    return lines << breakEvenText(result);
}

QString itemsText(double items) {
    return items < 100 ? countText(std::llround(std::ceil(items))) : roundedText(items);
}

QString breakEvenText(const BenchmarkResult& result) {
    const auto wins = [&](Milliseconds SweepPoint::* time) {
        const std::optional<double> from = result.breakEven(time);
        if (!from)
            return QObject::tr("does not win at the largest size tried");
        return *from == 0 ? QObject::tr("wins at every size tried")
                          : QObject::tr("wins from about %1 %2").arg(itemsText(*from), result.itemName);
    };
    if (!result.hasGpu())
        return QObject::tr("Against the plain code, the tuned code %1.").arg(wins(&SweepPoint::kernel));
    if (result.whole.back().upload.count == 0)
        return QObject::tr("The GPU %1.").arg(wins(&SweepPoint::kernel));
    if (!result.breakEven(&SweepPoint::kernel))
        return QObject::tr("The CPU wins at the largest size tried, even without the GPU's transfers.");
    return QObject::tr("The kernel %1; with transfers, the GPU %2.")
        .arg(wins(&SweepPoint::kernel), wins(&SweepPoint::endToEnd));
}

QString agreementOf(const VariantTiming& variant) {
    if (!variant.agreement)
        return {};
    const QString verdict = variant.isWrongOnPurpose     ? QObject::tr("wrong on purpose")
                            : variant.agreement->holds() ? QObject::tr("agrees")
                                                         : QObject::tr("DIFFERS");
    return verdict + ": " + agreementText(*variant.agreement);
}

QString launchText(const Launch& launch) {
    const auto shape = [](const std::array<unsigned, 3>& sides) {
        QStringList parts;
        for (int axis = 0; axis < (sides[2] > 1 ? 3 : sides[1] > 1 ? 2 : 1); ++axis)
            parts << countText(sides[axis]);
        return parts.join(u'×');
    };
    QString text = QObject::tr("%1: grid %2, block %3, %4 registers")
                       .arg(QString::fromStdString(launch.kernel), shape(launch.blocks),
                            shape(launch.threads), QString::number(launch.registers));
    if (launch.sharedBytes > 0)
        text += QObject::tr(", %1 bytes shared").arg(countText(launch.sharedBytes));
    text += QObject::tr("; occupancy %1%, fills %2 of the GPU")
                .arg(QString::number(100 * launch.occupancy, 'f', 0), percent(launch.fill));
    return launch.count > 1 ? text + QObject::tr("; %1 launches").arg(countText(launch.count)) : text;
}

QString resultText(const BenchmarkResult& result) {
    QStringList lines = QStringList(result.name) << variantLines(result.whole) << verdictsOn(result);
    if (result.sample)
        lines << QObject::tr("On a sample of %1, which every variant can afford:")
                     .arg(percent(result.sample->share))
              << variantLines(result.sample->variants);
    return lines.join("\n  ");
}

} // namespace warpscope
