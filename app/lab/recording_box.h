#pragma once

#include "app/model/report.h"

#include <QComboBox>

namespace warpscope {

/// Chooses the saved report to show beside the live measurements.
class RecordingBox : public QComboBox {
    Q_OBJECT

public:
    RecordingBox();

    /// Adds the report and any recording stored inside it, and selects the report.
    void open(const QString& path);
    const QStringList& paths() const { return m_paths; }
    /// Returns null if no report is selected.
    const Report* chosen() const;
    /// The selected report, reduced to its case for the same job or else the most similar. Null if none fits.
    std::shared_ptr<const Report> recordingFor(const BenchmarkResult& live) const;

Q_SIGNALS:
    void failed(const QString& message);

private:
    std::vector<Report> m_reports;
    QStringList m_paths;
};

} // namespace warpscope
