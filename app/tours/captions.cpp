#include "app/tours/captions.h"

#include "widgets/theme.h"

#include <QRegularExpression>

namespace warpscope {
namespace {

using SpeedUp = TimingReport::SpeedUp;

const QString recordedPrefix = "recorded.";
const QString unmeasured = "…";

const QRegularExpression& placeholder() {
    static const QRegularExpression pattern(R"(\{\{|\}\}|\{([\w.-]+)\})");
    return pattern;
}

// A time keeps its unit on its line, and says so if it is not the whole job's.
QString inProse(const Quotes& quotes, const QString& name) {
    if (!quotes.contains(name + "_ms"))
        return quotes.value(name);
    const QString time = quotes[name].replace(u' ', QChar::Nbsp);
    return quotes.contains("sample") ? QObject::tr("%1 for a %2% sample").arg(time, quotes["sample"]) : time;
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
