#pragma once

#include "app/model/report.h"

namespace warpscope {

// A report in words.

QString ceilingsText(const Ceilings& ceilings);
/// How the fastest variant stands against the CPU, its ceiling and its goal; a sentence a line.
QStringList verdictsOn(const BenchmarkResult& result);
/// Rounded, but never to a fraction.
QString itemsText(double items);
QString breakEvenText(const BenchmarkResult& result);
/// A line for each check of that variant's results.
QStringList checkLinesOf(const JobTiming& timing, const VariantTiming& variant);
/// A picture's input, settings and figures, and why a job was cut down; a line each, or none.
QStringList jobLines(const BenchmarkResult& result);
QString failureText(const FailedCase& failure);
QString launchText(const Launch& launch);
/// For a terminal.
QString resultText(const BenchmarkResult& result);

} // namespace warpscope
