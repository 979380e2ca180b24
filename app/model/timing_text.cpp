#include "app/model/timing_text.h"

#include "app/model/colours.h"
#include "app/model/format.h"

#include <QCoreApplication>

#include <cmath>

namespace warpscope {
namespace {

using Outcome = SpeedUp::Outcome;

QStringList doubtsAbout(const SpeedUp& speedUp) {
    QStringList doubts;
    if (speedUp.isNoisy)
        doubts << QObject::tr("noisy");
    if (speedUp.isEstimate)
        doubts << QObject::tr("estimated");
    return doubts;
}

QString toleranceOf(const Tolerance& tolerance) {
    QString text = tolerance.absolute > 0 ? QObject::tr("within %1").arg(tolerance.absolute, 0, 'g', 3)
                                          : QObject::tr("exact");
    if (tolerance.rangeBelowPeak > 0)
        text += QObject::tr(" dB, down to %1 dB below the peak").arg(tolerance.rangeBelowPeak);
    if (tolerance.outlierShare > 0)
        text += QObject::tr(", except for %1% of the values").arg(100 * tolerance.outlierShare);
    return text;
}

} // namespace

QString translated(const std::string& text) {
    return QCoreApplication::translate("Compute", text.c_str());
}

QColor colourOf(VariantRole role) {
    return role == VariantRole::PlainCpu   ? theme::violet
           : role == VariantRole::TunedCpu ? theme::accent
           : role == VariantRole::TunedGpu ? theme::good
                                           : theme::warning;
}

QString sizeText(const JobSize& job) {
    return countText(std::llround(job.items)) + u' ' + translated(job.itemName);
}

QString shareText(double share) {
    return roundedText(100 * share) + u'%';
}

QString timeText(Milliseconds time, const VariantTiming& of) {
    return of.isEstimate() ? "≈ " + timeText(time) : timeText(time);
}

QString factorText(double factor) {
    return factor < 0.1 ? "1/" + countText(std::llround(1 / factor)) : roundedText(factor) + "×";
}

QString headlineText(const SpeedUp& speedUp) {
    if (speedUp.outcome == Outcome::Unmeasured)
        return "–";
    return speedUp.outcome == Outcome::Noisy ? QObject::tr("noisy") : factorText(speedUp.factor);
}

QString intervalText(const SpeedUp& speedUp) {
    if (speedUp.outcome == Outcome::Unmeasured)
        return {};
    return QObject::tr("%1 to %2").arg(factorText(speedUp.low), factorText(speedUp.high));
}

QString outcomeText(const SpeedUp& speedUp, bool hasGpu) {
    QStringList words = doubtsAbout(speedUp);
    switch (speedUp.outcome) {
    case Outcome::Unmeasured:
        return {};
    case Outcome::Faster:
        words.prepend(hasGpu ? QObject::tr("GPU wins") : QObject::tr("tuned code wins"));
        break;
    case Outcome::Slower:
        words.prepend(hasGpu ? QObject::tr("CPU wins") : QObject::tr("plain code wins"));
        break;
    case Outcome::NoClearDifference:
        words.prepend(QObject::tr("no clear difference"));
        break;
    case Outcome::Noisy:
        words.front() = QObject::tr("no winner yet");
        break;
    }
    return words.join(", ");
}

QString speedUpText(const SpeedUp& speedUp) {
    if (speedUp.outcome == Outcome::Unmeasured)
        return "–";
    QStringList remarks = QStringList(intervalText(speedUp)) + doubtsAbout(speedUp);
    if (speedUp.outcome == Outcome::NoClearDifference)
        remarks << QObject::tr("no clear difference");
    return QString("%1 (%2)").arg(factorText(speedUp.factor), remarks.join(", "));
}

QString agreementText(const Agreement& agreement) {
    if (agreement.largestError == 0)
        return QObject::tr("all %1 values are equal").arg(countText(agreement.compared));
    return QObject::tr("%1 of %2 values are outside the tolerance; largest difference %3")
        .arg(countText(agreement.differing), countText(agreement.compared),
             QString::number(agreement.largestError, 'g', 3));
}

QString checkText(const JobTiming& timing, const JobTiming::Check& check) {
    const VariantTiming* other = timing.find(check.against);
    const QString name = other ? translated(other->title) : QString::fromStdString(check.against);
    return check.share < 1
               ? QObject::tr("Against %1, on a %2 sample: %3")
                     .arg(name, shareText(check.share), agreementText(check.agreement))
               : QObject::tr("Against %1, on the whole job: %2").arg(name, agreementText(check.agreement));
}

QString toleranceText(const std::vector<std::pair<std::string, Tolerance>>& tolerances) {
    QStringList parts;
    bool isExact = true;
    for (const auto& [name, tolerance] : tolerances) {
        parts << translated(name) + u' ' + toleranceOf(tolerance);
        isExact &= tolerance.absolute == 0 && tolerance.outlierShare == 0 && tolerance.rangeBelowPeak == 0;
    }
    parts.removeDuplicates();
    if (parts.isEmpty())
        return QObject::tr("The tolerance was not recorded.");
    return isExact ? QObject::tr("Tolerance: none.") : QObject::tr("Tolerance: %1.").arg(parts.join("; "));
}

ResultsVerdict resultsVerdict(const JobTiming& timing) {
    using State = ResultsVerdict::State;
    const VariantTiming* challenger = timing.challenger();
    const std::vector<JobTiming::Check> checks = timing.checksOf(challenger ? challenger->id : std::string());
    const auto fails = [](const JobTiming::Check& check) { return !check.agreement.holds(); };
    if (!timing.resultsAgree() || std::ranges::any_of(checks, fails))
        return {State::Differ, QObject::tr("results differ")};
    if (!timing.skippedKernel.empty())
        return {State::Unknown, QObject::tr("the chosen kernel was not run")};
    if (checks.empty())
        return {State::Unknown, QObject::tr("results are not checked yet")};
    if (challenger->isWrongOnPurpose)
        return {State::Unknown, QObject::tr("wrong on purpose, but right this time")};
    return {State::Agree, std::ranges::count(checks, 1, &JobTiming::Check::share) > 0
                              ? QObject::tr("results agree")
                              : QObject::tr("results agree on a sample")};
}

} // namespace warpscope
