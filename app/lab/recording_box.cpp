#include "app/lab/recording_box.h"

#include "app/report/recording.h"
#include "app/report/report_json.h"
#include "app/work/failure.h"

#include <QFileDialog>

namespace warpscope {

RecordingBox::RecordingBox() {
    setObjectName("recording");
    setAccessibleName(tr("Recorded report to compare with"));
    addItems({tr("No recording"), tr("Open a report…")});
    connect(this, &QComboBox::activated, this, [this](int index) {
        if (index != count() - 1)
            return;
        setCurrentIndex(0);
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Open a Report"), {}, tr("Reports (*.json)"));
        if (!path.isEmpty())
            open(path);
    });
}

void RecordingBox::open(const QString& path) {
    try {
        const Report opened = readReport(path);
        m_paths << path;
        const int index = count() - 1;
        for (const Report* report : {&opened, opened.recording.get()}) {
            if (report) {
                m_reports.push_back(*report);
                insertItem(count() - 1, tr("Recorded: %1, %2").arg(report->device(), report->date));
            }
        }
        setCurrentIndex(index);
    } catch (...) {
        Q_EMIT failed(Failure::current().message);
    }
}

const Report* RecordingBox::chosen() const {
    const int index = currentIndex() - 1;
    return index < 0 || index >= std::ssize(m_reports) ? nullptr : &m_reports[index];
}

std::shared_ptr<const Report> RecordingBox::recordingFor(const BenchmarkResult& live) const {
    const Report* report = chosen();
    if (!report)
        return nullptr;
    const auto same = std::ranges::find_if(
        report->cases, [&](const BenchmarkResult& result) { return result.isSameJobAs(live); });
    const BenchmarkResult* found =
        same != report->cases.end() ? &*same : likeCase(*report, live.job.scene, live.timing.job);
    if (!found)
        return nullptr;
    return std::make_shared<Report>(
        Report{report->machine, report->date, report->quick, report->ceilings, {*found}});
}

} // namespace warpscope
