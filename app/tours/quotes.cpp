#include "app/tours/quotes.h"

#include "app/files/input_file.h"
#include "app/report/report_json.h"
#include "compute/core/cpu.h"
#include "widgets/format.h"

namespace warpscope {
namespace {

using SpeedUp = TimingReport::SpeedUp;

QString verdictOf(const SpeedUp& speedUp, const QString& challenger, const QString& holder) {
    if (speedUp.outcome == SpeedUp::Outcome::WithinNoise)
        return QObject::tr("the two are even");
    const bool won = speedUp.outcome == SpeedUp::Outcome::Faster;
    return QObject::tr("%1 is %2× as fast")
        .arg(won ? challenger : holder, roundedText(won ? speedUp.factor : 1 / speedUp.factor));
}

const Report& shippedReport() {
    static const Report report = readReport(":/reports/h200.json");
    return report;
}

const BenchmarkResult* recordedCase(const QString& name) {
    const std::vector<BenchmarkResult>& cases = shippedReport().cases;
    const auto found = std::ranges::find_if(
        cases, [&](const BenchmarkResult& result) { return result.name.startsWith(name); });
    return found == cases.end() ? nullptr : &*found;
}

} // namespace

Quotes quotesOf(const TimingReport& report, const QString& cpu, const QString& gpu) {
    if (report.variants.size() < 2 || report.kernelSpeedUp().outcome == SpeedUp::Outcome::Unmeasured)
        return {};
    const VariantTiming* device = report.gpu();
    Quotes quotes;
    for (const QString& name : timingNames)
        quotes.insert(name, QObject::tr("(not measured)"));
    const auto addTime = [&](const QString& name, const Statistics& time) {
        if (time.count > 0)
            quotes.insert({{name, timeText(time.median)}, {name + "_ms", exactText(time.median.count())}});
    };
    addTime("plain", report.variants[0].kernel);
    addTime("cpu", report.variants[1].kernel);
    const SpeedUp speedUp = report.kernelSpeedUp();
    quotes.insert({{"cpu_name", cpu},
                   {"tuning", TimingReport{{report.variants[0], report.variants[1]}}.kernelSpeedUp().text()},
                   {"speedup", speedUp.text()},
                   {"outcome", QString::number(static_cast<int>(speedUp.outcome))},
                   {"verdict", device ? verdictOf(speedUp, QObject::tr("the GPU"), QObject::tr("the CPU"))
                                      : verdictOf(speedUp, QObject::tr("the tuned code"),
                                                  QObject::tr("the plain code"))}});
    if (report.share < 1)
        quotes.insert("sample", roundedText(100 * report.share));
    if (const std::optional<Agreement> agreement = report.agreement())
        quotes.insert("agreement",
                      agreement->holds() ? QObject::tr("results agree") : QObject::tr("results differ"));
    if (!device)
        return quotes;
    addTime("gpu", device->kernel);
    addTime("upload", device->upload);
    addTime("download", device->download);
    addTime("gpu_total", device->endToEnd);
    quotes.insert({{"gpu_name", gpu},
                   {"end_to_end", report.endToEndSpeedUp().text()},
                   {"end_to_end_verdict",
                    verdictOf(report.endToEndSpeedUp(), QObject::tr("the GPU"), QObject::tr("the CPU"))}});
    return quotes;
}

Quotes quotesOf(const TimingReport& report) {
    static const QString cpu = QString::fromStdString(cpuName());
    return quotesOf(report, cpu, report.gpu() ? QString::fromStdString(gpuInfo().name) : QString());
}

Quotes quotesOf(const Presentation& presentation) {
    Quotes quotes;
    for (const Figure& figure : presentation.figures)
        quotes.insert(figurePrefix + figure.key,
                      figure.value.isDouble() &&
                              figure.value.toDouble() == static_cast<double>(figure.value.toInteger())
                          ? countText(figure.value.toInteger())
                      : figure.text.isEmpty() ? figure.value.toVariant().toString()
                                              : figure.text);
    return quotes;
}

void checkRecordedCase(const QString& name) {
    if (name.isEmpty() || !recordedCase(name))
        refuse(QObject::tr("no case of the shipped report starts with %1; `warpscope bench --from "
                           ":/reports/h200.json` lists them")
                   .arg(quoted(name)));
}

// The tuned code against the fastest kernel, both on the whole job. The plain code may have had no time for
// that.
Quotes recordedQuotes(const QString& name) {
    const std::vector<VariantTiming>& whole = recordedCase(name)->whole;
    const auto named = [&](const char* variant) {
        const auto found = std::ranges::find(whole, variant, &VariantTiming::name);
        return found == whole.end() ? VariantTiming() : *found;
    };
    return quotesOf({{named("Plain CPU"), named("Tuned CPU"), whole.back()}},
                    shippedReport().machine["cpu"].toObject()["name"].toString(), shippedReport().device());
}

} // namespace warpscope
