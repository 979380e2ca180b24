#pragma once

#include "app/work/failure.h"
#include "app/work/renderer.h"
#include "app/work/worker.h"
#include "compute/timing/job_timer.h"

#include <QObject>

#include <atomic>

namespace warpscope {

/// For the whole job behind a picture, with the kernel that drew it. The GPU takes part if it made the
/// picture.
JobTimer timerFor(const Rendering& shown, JobTimer::Listener listener = {});

/// Times and checks one job again and again on a thread of its own, resting between rounds. A key, a click or
/// a turn of the wheel anywhere in the program interrupts the run under way, which is repeated later.
class LiveTiming : public QObject {
    Q_OBJECT

public:
    LiveTiming();

    /// Replaces what is being timed. Late figures of the earlier job are dropped.
    void start(std::shared_ptr<const Rendering> shown);
    void stop();

    /// Interrupts the run under way, and waits for a quiet moment. The figures so far are kept.
    void giveWay();
    /// The same, for as long as other work goes on.
    void setPaused(bool paused);
    /// Otherwise measuring rests once the timing is complete, or as soon as only a long run is left.
    void setContinuous(bool continuous);

Q_SIGNALS:
    void measured(const warpscope::JobTiming& timing);
    void stopped();
    void failed(const warpscope::Failure& failure);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void measureUntilStopped(const Rendering& shown, const std::stop_token& stop);
    /// Returns what giveWay() will stop.
    std::stop_source waitForQuiet(const JobTiming& timing, const std::stop_token& stop);

    std::atomic<bool> m_continuous{true};
    std::mutex m_mutex;
    bool m_isPaused = false;
    std::optional<Stopwatch> m_sinceDisturbed;
    std::stop_source m_interrupt;
    Worker m_worker;
};

} // namespace warpscope
