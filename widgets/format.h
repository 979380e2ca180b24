#pragma once

#include "compute/core/duration.h"

#include <QString>

// Numbers and names as the window and the command line show them.
namespace warpscope {

/// Three significant digits, never with an exponent: "0.0412", "41.2", "4,120".
QString roundedText(double value);

/// "41.2 µs", "3.08 ms" or "1.25 s".
QString timeText(Milliseconds time);

/// "2,073,600".
QString countText(std::int64_t count);

/// The shortest text that reads back as the same double.
QString exactText(double value);

/// A user's text in quotation marks, shortened and without control characters.
QString quoted(const QString& text);

} // namespace warpscope
