#pragma once

#include "app/tours/tour.h"
#include "widgets/caption_band.h"
#include "widgets/timing_report.h"

namespace warpscope {

/// What was measured of one step, as captions quote it: text by the name between the braces.
using Quotes = QMap<QString, QString>;

/// `cpu` and `gpu` are the devices' names.
Quotes quotesOf(const TimingReport& report, const QString& cpu, const QString& gpu);
/// On this machine.
Quotes quotesOf(const TimingReport& report);
/// The scene's own figures.
Quotes quotesOf(const Presentation& presentation);

/// These throw InputError for what cannot be quoted.
void checkRecordedCase(const QString& name);
void checkCaption(const QString& text, const TourStep& step);
/// A scene's figures are known only once it has run.
void checkFigures(const QString& text, const Quotes& figures);

/// What has not been measured yet shows as an ellipsis.
QString fillIn(const QString& text, const TourStep& step, const Settings& settings, const Quotes& quotes);

/// The step's caption and readout.
Caption captionOf(const TourStep& step, const Settings& settings, const Quotes& quotes, bool hasGpu);

} // namespace warpscope
