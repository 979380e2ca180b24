#include "app/workbench/gpu_page.h"

#include "app/kernels/check_report.h"
#include "widgets/common/box_layout.h"
#include "widgets/common/theme.h"
#include "widgets/plots/plot.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace warpscope {

GpuPage::GpuPage(Session& session)
    : m_facts(theme::makeLabel("value")), m_constants(new QComboBox), m_sweep(new QPushButton(tr("Sweep"))),
      m_progress(theme::makeLabel("small")), m_plot(new Plot(130)), m_results(theme::makeLabel("small")),
      m_worker(session) {
    m_facts->setObjectName("gpuFacts");
    m_sweep->setObjectName("sweep");
    m_results->setObjectName("sweepResults");
    m_constants->setAccessibleName(tr("The constant to sweep"));
    m_constants->setMinimumWidth(130);
    setAccessibleName(tr("On the GPU"));
    setWidgetResizable(true);
    auto* content = new QWidget;
    auto* controls = layOut<QHBoxLayout>(nullptr, {m_constants, m_sweep, m_progress}, m_progress);
    layOut<QVBoxLayout>(content, {m_facts, controls, m_plot, m_results}, m_plot)->addStretch();
    setWidget(content);
    connect(m_sweep, &QPushButton::clicked, this, &GpuPage::startSweep);
    connect(&m_worker, &BenchWorker::failed, m_progress, &QLabel::setText);
    connect(&session, &Session::cancelled, this, [this] { showJob(m_job); });
}

void GpuPage::showJob(const std::shared_ptr<const KernelJob>& job) {
    m_job = job;
    m_worker.cancel();
    showSweep({}, {});
    m_constants->clear();
    const KernelCheck* check = job ? &job->check() : nullptr;
    const bool hasRun = check && check->gpu;
    for (const MarkedConstant& constant : markedConstantsIn(check ? check->kernel.text : QString()))
        m_constants->addItem(constant.name);
    m_constants->setEnabled(hasRun && m_constants->count() > 0);
    m_sweep->setEnabled(m_constants->isEnabled());
    m_progress->setText(m_constants->count() > 0 ? tr("Times each value of the constant on the GPU.")
                                                 : tr("To get a slider and a sweep, mark a constant:\n"
                                                      "#define BLOCK 256 // slider 64 128 256 512"));
    if (hasRun)
        m_facts->setText((QStringList(tr("On %1: %2, the median of warm runs.")
                                          .arg(gpuInfo().name.c_str(),
                                               timeText(check->gpu->timing(false).kernel.median))) +
                          resourceLines(*check->gpu))
                             .join(u'\n'));
    else if (check && check->isComplete)
        m_facts->setText(
            tr("It did not run on a GPU: %1. So it has no time, registers or PTX.").arg(check->whyNotOnGpu));
    else
        m_facts->setText(check ? tr("Working…") : QString());
}

void GpuPage::startSweep() {
    const MarkedConstant constant =
        markedConstantsIn(m_job->check().kernel.text).at(m_constants->currentIndex());
    m_progress->setText(tr("Compiling and checking each value…"));
    m_worker.run([this, job = m_job, constant](const std::stop_token& stop, const BenchWorker::Tell& tell) {
        const auto report = [&](double share) {
            tell([=, this] { m_progress->setText(tr("%1% done").arg(std::round(100 * share))); });
        };
        tell([this, name = constant.name, results = sweep(job->check(), constant, {stop, report})] {
            showSweep(results, name);
        });
    });
}

void GpuPage::showSweep(const std::vector<SweepResult>& results, const QString& constant) {
    QStringList lines;
    const SweepResult* best = nullptr;
    for (const SweepResult& result : results) {
        lines << sweepLine(result, constant);
        best = result.time && (!best || result.time->median < best->time->median) ? &result : best;
    }
    m_results->setText(lines.join(u'\n'));
    m_plot->setChart(sweepChart(results, constant));
    m_plot->setVisible(best != nullptr);
    m_facts->setVisible(best == nullptr);
    m_progress->setText(best ? tr("Fastest: %1").arg(sweepLine(*best, constant)) : QString());
}

} // namespace warpscope
