#pragma once

#include "app/lab/findings.h"

#include <QComboBox>

namespace warpscope {

/// Saved reports, one of which stands beside the live figures.
class RecordingBox : public QComboBox {
    Q_OBJECT

public:
    RecordingBox();

    /// Adds that report, and chooses it.
    void open(const QString& path);
    /// The chosen report's case of that name, or else its first of that scene; empty if it has neither.
    Findings findingsFor(const QString& scene, const QString& job) const;

Q_SIGNALS:
    void failed(const QString& message);

private:
    void askForReport();

    std::vector<Report> m_reports;
};

} // namespace warpscope
