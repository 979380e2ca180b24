#pragma once

#include "app/kernels/kernel_job.h"
#include "app/kernels/sweep.h"
#include "app/lab/bench_worker.h"

#include <QScrollArea>

class QComboBox;
class QLabel;
class QPushButton;

namespace warpscope {

class Plot;

/// The kernel's time and resources on the GPU, and the sweep of a marked constant.
class GpuPage : public QScrollArea {
    Q_OBJECT

public:
    explicit GpuPage(Session& session);

    /// `job` may be null.
    void showJob(const std::shared_ptr<const KernelJob>& job);
    bool isBusy() const { return m_worker.isBusy(); }

private:
    void startSweep();
    void showSweep(const std::vector<SweepResult>& results, const QString& constant);

    QLabel* m_facts;
    QComboBox* m_constants;
    QPushButton* m_sweep;
    QLabel* m_progress;
    Plot* m_plot;
    QLabel* m_results;
    std::shared_ptr<const KernelJob> m_job;
    BenchWorker m_worker;
};

} // namespace warpscope
