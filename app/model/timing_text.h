#pragma once

#include "compute/timing/job_timing.h"

#include <QColor>
#include <QString>

// Text for a job's timing, shared by the timing panel, the lab, captions and reports.
namespace warpscope {

/// Translates a title or an explanation from the compute library into the user's language.
QString translated(const std::string& text);

QColor colourOf(VariantRole role);

/// "3,686,400 pixels".
QString sizeText(const JobSize& job);
/// "0.250%".
QString shareText(double share);
/// "3.08 ms", or "≈ 240 s" for an estimate.
QString timeText(Milliseconds time, const VariantTiming& of);

/// "41.2×" or "1/240".
QString factorText(double factor);
/// The factor, "noisy", or a dash.
QString headlineText(const SpeedUp& speedUp);
/// "38.0× to 44.1×".
QString intervalText(const SpeedUp& speedUp);
/// "GPU wins", "no clear difference" or "no winner yet", with any reason for doubt. Without a GPU, the two
/// sides are the tuned and the plain code.
QString outcomeText(const SpeedUp& speedUp, bool hasGpu);
/// The factor, its interval, and any reason for doubt.
QString speedUpText(const SpeedUp& speedUp);

/// "3 of 4,096 values are outside the tolerance; largest difference 0.5".
QString agreementText(const Agreement& agreement);
/// Says which variant the results were compared with, and on how much of the job.
QString checkText(const JobTiming& timing, const JobTiming::Check& check);
QString toleranceText(const std::vector<std::pair<std::string, Tolerance>>& tolerances);

struct ResultsVerdict {
    enum class State { Unknown, Agree, Differ };

    State state = State::Unknown;
    /// In lower case, such as "results agree on a sample".
    QString text;
};

/// Summarises the result checks of the tuned CPU code and of the kernel that represents the GPU.
ResultsVerdict resultsVerdict(const JobTiming& timing);

} // namespace warpscope
