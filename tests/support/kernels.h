#pragma once

#include "tests/support/command.h"

#include <QJsonArray>

namespace warpscope::test {

/// Writes the inputs of a small job into `folder`, and returns its command. The start of a kernel's file name
/// picks the job: pool, rows, lines or escape.
QStringList jobFor(const QString& kernelPath, const QString& folder);

/// The `source` of a command's JSON.
struct SourceReport {
    explicit SourceReport(const Finished& finished);

    Finished run;
    QJsonObject json;

    /// "race 10, race 11": each finding's kind and line.
    QString faults() const;
    /// The kinds alone, each once.
    QString advice() const;
    /// Of the first finding of that kind.
    QString message(const QString& kind) const;
    /// Over all launches. `access` is load, store or shared. 0 if there is no such request.
    double costPerRequest(const QString& access) const;
};

} // namespace warpscope::test
