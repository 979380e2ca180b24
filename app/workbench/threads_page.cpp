#include "app/workbench/threads_page.h"

#include "app/kernels/place_text.h"
#include "widgets/common/box_layout.h"
#include "widgets/common/theme.h"
#include "widgets/plots/request_view.h"

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include <bit>

namespace warpscope {

using workbench::ThreadId;
using workbench::warpLanes;
using workbench::WarpRequest;

ThreadsPage::ThreadsPage(Session& session)
    : m_session(session), m_colouring(new QComboBox), m_pixel(theme::makeLabel("small")),
      m_step(new QSlider(Qt::Horizontal)), m_request(theme::makeLabel("value")), m_view(new RequestView) {
    m_colouring->setObjectName("threadColouring");
    m_colouring->setAccessibleName(tr("How to colour the result"));
    m_colouring->addItems({tr("Show the result"), tr("Colour by block"), tr("Colour by warp"),
                           tr("Colour by lane"), tr("Show idle lanes")});
    connect(m_colouring, &QComboBox::activated, this,
            [this](int index) { m_session.colourThreads(static_cast<ThreadColouring>(index)); });
    m_step->setObjectName("requestStep");
    m_step->setAccessibleName(tr("The warp's request"));
    connect(m_step, &QSlider::valueChanged, this, &ThreadsPage::showRequest);
    const auto stepButton = [this](const QString& sign, const QString& name, int by) {
        auto* button = new QToolButton;
        button->setText(sign);
        button->setToolTip(name);
        button->setAccessibleName(name);
        button->setAutoRepeat(true);
        connect(button, &QToolButton::clicked, this, [=, this] { m_step->setValue(m_step->value() + by); });
        return button;
    };
    m_pixel->setObjectName("pixelThread");
    m_request->setObjectName("requestText");
    // Their texts change as the mouse moves, which must not move the rest.
    m_pixel->setFixedHeight(28);
    m_request->setFixedHeight(34);
    for (QLabel* label : {m_pixel, m_request})
        label->setAlignment(Qt::AlignTop);
    const auto showPixel = [this](const QString& text) {
        m_pixel->setText(
            !text.isEmpty() ? text
                            : tr("Hover over the result to see a pixel's thread and the inputs that it read. "
                                 "Click it to step through that warp's requests."));
    };
    connect(&session, &Session::inspected, this,
            [=, this](const Inspection& inspection) { showPixel(m_job ? inspection.text : QString()); });
    showPixel({});
    auto* controls = layOut<QHBoxLayout>(nullptr,
                                         {m_colouring, stepButton("◀", tr("Previous request"), -1), m_step,
                                          stepButton("▶", tr("Next request"), 1)},
                                         m_step);
    auto* layout = layOut<QVBoxLayout>(this, {controls, m_request, m_view, m_pixel}, m_view);
    layout->setContentsMargins(10, 6, 10, 2);
    layout->setSpacing(3);
}

void ThreadsPage::showJob(const std::shared_ptr<const KernelJob>& job) {
    m_colouring->setCurrentIndex(static_cast<int>(m_session.state().threadColouring));
    const bool isSameRun = job && m_job && job->check().run == m_job->check().run;
    m_job = job && job->check().run ? job : nullptr;
    setEnabled(m_job != nullptr);
    if (!isSameRun)
        showWarpOf({ThreadId::firstBlockNumber});
}

void ThreadsPage::showWarpOf(ThreadId thread, int line) {
    m_thread = thread;
    m_startLine = line;
    m_worker.cancel();
    showTrace(nullptr);
    if (isVisible())
        trace();
}

void ThreadsPage::showEvent(QShowEvent*) {
    m_trace ? showRequest() : trace();
}

void ThreadsPage::hideEvent(QHideEvent*) {
    Q_EMIT requestShown(0, {});
}

void ThreadsPage::trace() {
    if (!m_job)
        return;
    if (!m_job->check().run->report().hasReturned || !m_job->check().run->launchOf(m_thread.block)) {
        m_request->setText(tr("There is no warp to follow, because no kernel ran to its end."));
        return;
    }
    m_isTracing = true;
    m_request->setText(tr("Tracing…"));
    const auto task = [this, job = m_job, block = m_thread.block](const std::stop_token& stop) {
        return [this, trace = job->traceOf(block, stop)] { showTrace(trace); };
    };
    m_worker.replace(replyingTo(this, task, [this](const Failure& failure) {
        showTrace(nullptr);
        m_request->setText(failure.message);
    }));
}

void ThreadsPage::showTrace(const std::shared_ptr<const BlockTrace>& trace) {
    m_isTracing = false;
    m_trace = trace;
    m_requests = {};
    if (trace)
        m_requests = std::ranges::equal_range(trace->requests(), m_thread.thread / warpLanes, {},
                                              [](const WarpRequest& request) { return int{request.warp}; });
    const auto start = std::ranges::find(m_requests, m_startLine,
                                         [&](const WarpRequest& request) { return trace->lineOf(request); });
    const QSignalBlocker blocker(m_step);
    m_step->setRange(0, std::max(0, static_cast<int>(m_requests.size()) - 1));
    m_step->setValue(start == m_requests.end() ? 0 : static_cast<int>(start - m_requests.begin()));
    showRequest();
}

void ThreadsPage::showRequest() {
    if (m_requests.empty()) {
        m_request->setText(m_trace ? tr("This warp touches no memory.") : QString());
        m_view->setRequest({});
        Q_EMIT requestShown(0, {});
        return;
    }
    const EmulatedRun& run = *m_job->check().run;
    const workbench::Operation& launch = *run.launchOf(m_thread.block);
    const WarpRequest& request = m_requests[m_step->value()];
    RequestView::Request drawn{.size = request.size, .isShared = m_trace->isShared(request)};
    for (int lane = 0; lane < warpLanes; ++lane)
        drawn.lanes.push_back({laneColour(lane), m_trace->offsetOf(request, lane)});
    m_view->setRequest(drawn);
    const QString count = countText(std::ssize(m_requests));
    m_request->setText(
        tr("Warp %1 of block %2 in %3: request %4 of %5, on line %6.")
            .arg(QString::number(request.warp), positionText(m_thread.block - launch.firstBlock, launch.grid),
                 textOf(launch.kernel), countText(m_step->value() + 1),
                 m_trace->isCut() ? tr("the first %1").arg(count) : count,
                 QString::number(m_trace->lineOf(request))) +
        u'\n' +
        (drawn.isShared ? tr("It %1 %2. Active lanes: %3. Passes: %4.")
                        : tr("It %1 %2. Active lanes: %3. Sectors: %4."))
            .arg(accessText(request.access), bufferText(run, request.buffer),
                 QString::number(std::popcount(request.lanes)), QString::number(request.cost)));
    if (isVisible())
        Q_EMIT requestShown(m_trace->lineOf(request),
                            m_job->marksOf(*m_trace, request, m_session.state().settings));
}

} // namespace warpscope
