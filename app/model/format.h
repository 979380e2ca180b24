#pragma once

#include "compute/core/duration.h"

#include <QString>
#include <QStringList>

// Numbers and names as the window and the command line show them.
namespace warpscope {

struct Picture;

/// Three significant digits, never with an exponent: "0.0412", "41.2", "4,120".
QString roundedText(double value);

/// "41.2 µs", "3.08 ms" or "1.25 s".
QString timeText(Milliseconds time);

/// "2,073,600".
QString countText(std::int64_t count);

/// The shortest text that reads back as the same double.
QString exactText(double value);

/// One text per channel of a pixel in host memory. Values are exact, unless `digits` limits those of floats.
QStringList sampleTexts(const Picture& picture, int x, int y, int digits = 0);
/// A user's text in quotation marks, shortened and without control characters.
QString quoted(const QString& text);

} // namespace warpscope
