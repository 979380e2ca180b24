#include "app/lab/recording_box.h"

#include "app/report/report_json.h"
#include "app/work/failure.h"

#include <QFileDialog>

namespace warpscope {

RecordingBox::RecordingBox() {
    setObjectName("recording");
    setAccessibleName(tr("The report to show beside it"));
    addItems({tr("No recording"), tr("Open a report…")});
    connect(this, &QComboBox::activated, this, [this](int index) {
        if (index == count() - 1)
            askForReport();
    });
}

void RecordingBox::open(const QString& path) {
    try {
        const Report& report = m_reports.emplace_back(readReport(path));
        const int index = static_cast<int>(m_reports.size());
        insertItem(index, tr("Recorded: %1, %2").arg(report.device(), report.date));
        setCurrentIndex(index);
    } catch (...) {
        Q_EMIT failed(Failure::current().message);
    }
}

Findings RecordingBox::findingsFor(const QString& scene, const QString& job) const {
    const int index = currentIndex() - 1;
    if (index < 0 || index >= std::ssize(m_reports))
        return {};
    const Report& report = m_reports[index];
    auto found = std::ranges::find(report.cases, job, &BenchmarkResult::name);
    if (found == report.cases.end())
        found = std::ranges::find(report.cases, scene, &BenchmarkResult::scene);
    if (found == report.cases.end())
        return {};
    return {tr("Recorded on %1, %2: %3").arg(report.device(), report.date, found->name), report.ceilings,
            *found};
}

void RecordingBox::askForReport() {
    setCurrentIndex(0);
    if (const QString path =
            QFileDialog::getOpenFileName(this, tr("Open a Report"), {}, tr("Reports (*.json)"));
        !path.isEmpty())
        open(path);
}

} // namespace warpscope
