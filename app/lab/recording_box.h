#pragma once

#include "app/lab/measurements.h"

#include <QComboBox>

namespace warpscope {

/// Saved reports, one of which stands beside the live figures.
class RecordingBox : public QComboBox {
    Q_OBJECT

public:
    RecordingBox();

    /// Adds that report and the recording that it kept, and chooses the first.
    void open(const QString& path);
    /// Null for none.
    const Report* chosen() const;
    /// The chosen report with only its case of that job, or else the most like one; null if it has neither.
    std::shared_ptr<const Report> recordingFor(const BenchmarkResult& live) const;

Q_SIGNALS:
    void failed(const QString& message);

private:
    void askForReport();

    std::vector<Report> m_reports;
};

} // namespace warpscope
