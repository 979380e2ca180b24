#pragma once

#include "app/kernels/sweep.h"

#include <QJsonArray>
#include <QJsonObject>

// A KernelCheck as text and as JSON.
namespace warpscope {

/// "pool: grid 2×8×6, block 32×8", and then its threads and requests, a sentence each.
QStringList launchLines(const workbench::Operation& launch, const RequestTotals& totals);
/// "Upload", "Copy on the GPU" and so on, or the kernel's name.
QString operationName(const workbench::Operation& operation);
/// Registers and occupancy.
QString resourcesText(const workbench::Operation& launchOnGpu);
QString trialText(const TrialResult& trial);

/// Lines that start with "FILE:LINE:", as editors expect of a compiler.
QStringList diagnosticLines(const KernelCheck& check);
QStringList reportLines(const KernelCheck& check);

/// The value of "source".
QJsonObject toJson(const KernelCheck& check);
QJsonArray toJson(const std::vector<SweepResult>& sweep);

} // namespace warpscope
