#pragma once

#include "app/work/failure.h"
#include "app/work/worker.h"
#include "widgets/timing_report.h"

#include <QObject>

#include <atomic>

namespace warpscope {

/// Gets the report after each variant's turn, and returns whether to go on.
using AfterTurn = std::function<bool(const TimingReport& report, int variant, Milliseconds time)>;

/// Times and checks the workload, or as much of it as is affordable. The GPU takes part unless `stream` is
/// null.
TimingReport measureInTurns(const Workload& workload, const Stream& stream, const std::stop_token& stop,
                            const AfterTurn& afterTurn);

/// Until the report is complete.
TimingReport measureOnce(const Workload& workload, bool withGpu, const std::stop_token& stop);

/// Times and checks one workload again and again on a thread of its own, resting between rounds.
class LiveTiming : public QObject {
    Q_OBJECT

public:
    /// Replaces what is being timed. Late figures of the earlier job are dropped.
    void start(const Workload& workload, bool withGpu);
    void stop();

    /// Otherwise measuring pauses once the report is complete.
    void setContinuous(bool continuous) { m_continuous = continuous; }

Q_SIGNALS:
    /// `variant` has just run in `time`.
    void measured(const warpscope::TimingReport& report, int variant, warpscope::Milliseconds time);
    void failed(const warpscope::Failure& failure);

private:
    void measureUntilStopped(const Workload& workload, bool withGpu, const std::stop_token& stop);

    std::atomic<bool> m_continuous{true};
    /// The worker's own.
    Stream m_stream;
    Worker m_worker;
};

} // namespace warpscope
