#pragma once

#include "app/report/report.h"

namespace warpscope {

// A report in words.

QString ceilingsText(const Ceilings& ceilings);
/// How the fastest variant stands against the CPU, its ceiling and its goal; a sentence a line.
QStringList verdictsOn(const BenchmarkResult& result);
/// Rounded, but never to a fraction.
QString itemsText(double items);
QString breakEvenText(const BenchmarkResult& result);
/// Empty for the variant that the others were checked against.
QString agreementOf(const VariantTiming& variant);
QString launchText(const Launch& launch);
/// For a terminal.
QString resultText(const BenchmarkResult& result);

} // namespace warpscope
