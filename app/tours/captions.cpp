#include "app/tours/captions.h"

#include "app/report/report_json.h"
#include "compute/core/cpu.h"
#include "widgets/format.h"
#include "widgets/theme.h"

#include <QRegularExpression>

namespace warpscope {
namespace {

using SpeedUp = TimingReport::SpeedUp;

const QStringList timingNames{
    "plain",    "cpu",     "gpu",        "upload",  "download",           "gpu_total",
    "tuning",   "speedup", "end_to_end", "verdict", "end_to_end_verdict", "agreement",
    "cpu_name", "gpu_name"};
const QString recordedPrefix = "recorded.";
const QString figurePrefix = "figure.";
const QString unmeasured = "…";

const QRegularExpression& placeholder() {
    static const QRegularExpression pattern(R"(\{\{|\}\}|\{([\w.-]+)\})");
    return pattern;
}

QString verdictOf(const SpeedUp& speedUp, const QString& challenger, const QString& holder) {
    if (speedUp.outcome == SpeedUp::Outcome::WithinNoise)
        return QObject::tr("the two are even");
    const bool won = speedUp.outcome == SpeedUp::Outcome::Faster;
    return QObject::tr("%1 is %2× as fast")
        .arg(won ? challenger : holder, roundedText(won ? speedUp.factor : 1 / speedUp.factor));
}

// A time keeps its unit on its line, and says so if it is not the whole job's.
QString inProse(const Quotes& quotes, const QString& name) {
    if (!quotes.contains(name + "_ms"))
        return quotes.value(name);
    const QString time = quotes[name].replace(u' ', QChar::Nbsp);
    return quotes.contains("sample") ? QObject::tr("%1 for a %2% sample").arg(time, quotes["sample"]) : time;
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

void checkCaption(const QString& text, const TourStep& step) {
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(text)) {
        const QString name = match.captured(1);
        const bool isRecorded =
            name.startsWith(recordedPrefix) && timingNames.contains(name.mid(recordedPrefix.size()));
        if (isRecorded && step.recorded.isEmpty())
            refuse(QObject::tr("{%1} needs the step to name a recorded case").arg(name));
        if (!name.isEmpty() && !isRecorded && !timingNames.contains(name) && !name.startsWith(figurePrefix) &&
            std::ranges::count(step.view.scene->info().parameters, name, &Parameter::key) == 0)
            refuse(
                QObject::tr(
                    "there is nothing called {%1} to quote; expected a parameter, figure.NAME or one of %2")
                    .arg(name, timingNames.join(", ")));
    }
}

void checkFigures(const QString& text, const Quotes& figures) {
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(text)) {
        if (const QString name = match.captured(1); name.startsWith(figurePrefix) && !figures.contains(name))
            refuse(QObject::tr("there is nothing called {%1} to quote; this view has %2")
                       .arg(name, figures.keys().join(", ")));
    }
}

QString fillIn(const QString& text, const TourStep& step, const Settings& settings, const Quotes& quotes) {
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(text)) {
        const QString name = match.captured(1);
        filled += text.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (name.isEmpty())
            filled += match.captured().front();
        else if (name.startsWith(recordedPrefix) && !step.recorded.isEmpty())
            filled += inProse(recordedQuotes(step.recorded), name.mid(recordedPrefix.size()));
        else
            filled +=
                quotes.contains(name) ? inProse(quotes, name) : settings.values().value(name, unmeasured);
    }
    return filled + text.mid(done);
}

Caption captionOf(const TourStep& step, const Settings& settings, const Quotes& quotes, bool hasGpu) {
    Caption caption{fillIn(step.captionFor(hasGpu), step, settings, quotes)};
    if (!step.readout)
        return caption;
    const QStringList names = hasGpu ? QStringList{"cpu", "gpu"} : QStringList{"plain", "cpu"};
    const QStringList labels = hasGpu ? QStringList{QObject::tr("CPU"), QObject::tr("GPU")}
                                      : QStringList{QObject::tr("Plain CPU"), QObject::tr("Tuned CPU")};
    const auto timeOf = [&](int side) { return quotes.value(names[side] + "_ms").toDouble(); };
    for (const int side : {0, 1})
        caption.bars.push_back(
            {labels[side],
             quotes.value(names[side], unmeasured),
             {},
             timeOf(side) > 0 ? timeOf(side) / std::max(timeOf(0), timeOf(1)) : 0,
             std::array{theme::violet, theme::accent, theme::good}[side + (hasGpu ? 1 : 0)]});
    const auto outcome = static_cast<SpeedUp::Outcome>(quotes.value("outcome").toInt());
    caption.headline = quotes.value("speedup", unmeasured);
    caption.headlineColour = outcome == SpeedUp::Outcome::Faster   ? theme::good
                             : outcome == SpeedUp::Outcome::Slower ? theme::warning
                                                                   : theme::muted;
    const QString scope = hasGpu ? QObject::tr("%1 with transfers").arg(quotes.value("end_to_end"))
                                 : QObject::tr("no GPU here");
    const QString check = quotes.contains("sample") ? QObject::tr("on a %1% sample").arg(quotes["sample"])
                                                    : quotes.value("agreement");
    const bool differs = quotes.value("agreement") == QObject::tr("results differ");
    caption.detail = quotes.contains("speedup") ? scope + u'\n' + (differs ? quotes["agreement"] : check)
                                                : QObject::tr("measuring");
    return caption;
}

} // namespace warpscope
