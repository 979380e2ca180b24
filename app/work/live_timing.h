#pragma once

#include "app/work/failure.h"
#include "app/work/renderer.h"
#include "app/work/worker.h"
#include "compute/timing/job_timer.h"

#include <QObject>

#include <atomic>

namespace warpscope {

/// A timer for a picture's whole job, with the kernel that drew it. It includes the GPU only if the GPU made
/// the picture.
JobTimer timerFor(const Rendering& shown, JobTimer::Listener listener = {});

/// Repeatedly times and checks one job on its own thread, with a pause between rounds. A key, a click or the
/// wheel anywhere in the program interrupts the current run, which is repeated later.
class LiveTiming : public QObject {
    Q_OBJECT

public:
    LiveTiming();

    /// Replaces the job being timed. Late results of the previous job are dropped.
    void start(std::shared_ptr<const Rendering> shown);
    void stop();

    /// Interrupts the current run, and resumes when the user is idle. The timings so far are kept.
    void giveWay();
    /// Like giveWay(), but stays paused until it is called with false.
    void setPaused(bool paused);
    /// If false, measuring stops once the timing is complete, or when only a long run is left.
    void setContinuous(bool continuous);

Q_SIGNALS:
    void measured(const warpscope::JobTiming& timing);
    void stopped();
    void failed(const warpscope::Failure& failure);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void measureUntilStopped(const Rendering& shown, const std::stop_token& stop);
    /// Returns the stop source that giveWay() uses to interrupt the next run.
    std::stop_source waitForQuiet(const JobTiming& timing, const std::stop_token& stop);

    std::atomic<bool> m_continuous{true};
    std::mutex m_mutex;
    bool m_isPaused = false;
    std::optional<Stopwatch> m_sinceDisturbed;
    std::stop_source m_interrupt;
    Worker m_worker;
};

} // namespace warpscope
