#include "app/tours/captions.h"

#include "widgets/theme.h"

#include <QRegularExpression>

namespace warpscope {
namespace {

const QString recordedPrefix = "recorded.";
const QString unmeasured = "…";

const QRegularExpression& placeholder() {
    static const QRegularExpression pattern(R"(\{\{|\}\}|\{([\w.-]+)\})");
    return pattern;
}

// A time keeps its unit on its line, and says so if it was not measured on the whole job. Older films froze
// the times of a sample.
QString inProse(const Quotes& quotes, const QString& name) {
    if (!quotes.contains(name + "_ms"))
        return quotes.value(name);
    const QString time = quotes[name].replace(u' ', QChar::Nbsp);
    if (isEstimate(quotes, name))
        return QObject::tr("an estimated %1").arg(time);
    return quotes.contains("sample") ? QObject::tr("%1 for a %2% sample").arg(time, quotes["sample"]) : time;
}

QString smallPrint(const Quotes& quotes, SpeedUp::Outcome outcome, bool hasGpu) {
    QStringList lines;
    if (isEstimate(quotes, hasGpu ? "cpu" : "plain"))
        lines << QObject::tr("estimated: %1").arg(quotes["interval"]);
    else if (outcome == SpeedUp::Outcome::NoClearDifference)
        lines << QObject::tr("no clear difference");
    else if (quotes.contains("sample"))
        lines << QObject::tr("on a %1% sample").arg(quotes["sample"]);
    else
        lines << quotes["interval"];
    lines << (hasGpu ? QObject::tr("%1 end to end").arg(quotes["end_to_end"]) : QObject::tr("no GPU here"))
          << quotes["agreement"];
    if (isEstimate(quotes, "cpu") && quotes["agreement"] != QObject::tr("results differ"))
        lines.back() = QObject::tr("timing the whole job…");
    lines.removeAll({});
    return lines.join(u'\n');
}

} // namespace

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
             (isEstimate(quotes, names[side]) ? "≈ " : "") + quotes.value(names[side], unmeasured),
             {},
             timeOf(side) > 0 ? timeOf(side) / std::max(timeOf(0), timeOf(1)) : 0,
             std::array{theme::violet, theme::accent, theme::good}[side + (hasGpu ? 1 : 0)]});
    const auto outcome = static_cast<SpeedUp::Outcome>(quotes.value("outcome").toInt());
    caption.headline =
        outcome == SpeedUp::Outcome::Noisy ? QObject::tr("noisy") : quotes.value("speedup", unmeasured);
    caption.headlineColour = outcome == SpeedUp::Outcome::Faster   ? theme::good
                             : outcome == SpeedUp::Outcome::Slower ? theme::warning
                                                                   : theme::muted;
    caption.detail =
        quotes.contains("speedup") ? smallPrint(quotes, outcome, hasGpu) : QObject::tr("measuring");
    return caption;
}

} // namespace warpscope
