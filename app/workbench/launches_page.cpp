#include "app/workbench/launches_page.h"

#include "app/kernels/check_report.h"
#include "app/model/format.h"
#include "widgets/common/box_layout.h"
#include "widgets/plots/timeline_view.h"

#include <QPlainTextEdit>

namespace warpscope {

using workbench::Operation;

LaunchesPage::LaunchesPage() : m_timeline(new TimelineView), m_text(new QPlainTextEdit) {
    m_text->setObjectName("launches");
    m_text->setAccessibleName(tr("Launches"));
    m_text->setReadOnly(true);
    layOut<QVBoxLayout>(this, {m_timeline, m_text}, m_text)->setContentsMargins(10, 6, 10, 2);
}

void LaunchesPage::showCheck(const KernelCheck* check) {
    m_timeline->setSpans({}, {});
    m_text->clear();
    if (!check || !check->run)
        return;
    showTimeline(*check);
    constexpr int mostListed = 200;
    m_text->setPlainText(launchTexts(*check->run, mostListed).join("\n\n"));
}

void LaunchesPage::showTimeline(const KernelCheck& check) {
    std::vector<TimelineView::Span> spans;
    if (check.gpu) {
        double end = 0;
        const std::vector<Operation>& timeline = check.gpu->report.timeline;
        for (const Operation& operation : timeline) {
            spans.push_back({operationName(operation), operation.kind == Operation::Kind::Launch,
                             operation.startMs, operation.endMs,
                             timeText(Milliseconds(operation.endMs - operation.startMs))});
            end = std::max(end, operation.endMs - timeline.front().startMs);
        }
        m_timeline->setSpans(spans,
                             tr("One run on the GPU, to scale: %1. The events between its parts slow it.")
                                 .arg(timeText(Milliseconds(end))));
        return;
    }
    std::vector<Operation> operations(check.run->problem().inputs.size(), {Operation::Kind::Upload});
    std::ranges::copy(check.run->report().operations, std::back_inserter(operations));
    operations.push_back({Operation::Kind::Download});
    for (double start = 0; const Operation& operation : operations) {
        spans.push_back(
            {operationName(operation), operation.kind == Operation::Kind::Launch, start, start + 1});
        ++start;
    }
    m_timeline->setSpans(spans, tr("In their order, and not to scale. Only a GPU can give their times."));
}

} // namespace warpscope
