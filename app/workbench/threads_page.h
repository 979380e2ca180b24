#pragma once

#include "app/kernels/kernel_job.h"
#include "app/work/session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;

namespace warpscope {

class RequestView;

/// Colours the picture by thread, and steps through the requests of one warp.
class ThreadsPage : public QWidget {
    Q_OBJECT

public:
    explicit ThreadsPage(Session& session);

    /// `job` may be null.
    void showJob(const std::shared_ptr<const KernelJob>& job);
    /// Starts at the warp's first request on `line`, if it has one there.
    void showWarpOf(workbench::ThreadId thread, int line = 0);
    bool isBusy() const { return m_isTracing; }

Q_SIGNALS:
    /// The request on show: its line, and the pixels that it touches. 0 and none if there is no request.
    void requestShown(int line, const std::vector<warpscope::Mark>& marks);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void trace();
    void showTrace(const std::shared_ptr<const BlockTrace>& trace);
    void showRequest();

    Session& m_session;
    QComboBox* m_colouring;
    QLabel* m_pixel;
    QSlider* m_step;
    QLabel* m_request;
    RequestView* m_view;

    std::shared_ptr<const KernelJob> m_job;
    workbench::ThreadId m_thread;
    int m_startLine = 0;
    std::shared_ptr<const BlockTrace> m_trace;
    /// The warp's part of the trace.
    std::span<const workbench::WarpRequest> m_requests;
    bool m_isTracing = false;
    Worker m_worker;
};

} // namespace warpscope
