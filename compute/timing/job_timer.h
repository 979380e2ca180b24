#pragma once

#include "compute/timing/job_timing.h"
#include "compute/timing/variant_timer.h"

#include <deque>

// Times a job, for the panel, the lab, talks, films and benchmarks alike. The GPU and the tuned CPU code take
// turns to run the whole job, and their results are compared. The plain code joins them if it is fast enough.
// Otherwise it runs a sample of the job, and the other two are checked against it on that sample.
namespace warpscope {

struct TimingRules {
    /// The plain code runs the whole job only if that takes less than this.
    Milliseconds plainLimit{600};
    /// The two compared variants run for at least `shortest`, and for up to `longest` if their ratio is
    /// noisy.
    Milliseconds shortest{400};
    Milliseconds longest{4000};
    int fewestRuns = 3;
    /// How long one variant runs before the next has its turn.
    Milliseconds turn{60};
    /// The id of the GPU variant to compare; the tuned one by default.
    std::string kernel;
    /// Also times the other kernels, at the end. Nothing more can be measured after that.
    bool timesEveryVariant = false;
    /// Set if the job has not run yet and no user is waiting. The tuned code's time is then measured without
    /// an estimate first, and the times of first calls are kept.
    bool startsCold = false;
    /// Called before each GPU run, such as to flush the cache.
    std::function<void()> beforeKernel;
};

class JobTimer {
public:
    using Listener = std::function<void(const JobTiming&)>;

    /// The GPU takes part unless `stream` is null. `listener` gets reports, on the measuring thread.
    JobTimer(Workload workload, const Stream& stream, TimingRules rules, Listener listener = {});

    const JobTiming& timing() const { return m_timing; }

    /// Does the next task. After Cancelled, a later call repeats that task.
    void advance(const std::stop_token& stop);
    /// Runs until the timing is complete. advance() can still add runs after that.
    const JobTiming& finish(const std::stop_token& stop = {});
    /// Whether every variant has just had its turn.
    bool isBetweenRounds() const { return m_tasks.empty(); }
    /// The operations that the textbook method needs. Valid once the timing is complete.
    double operations() const;

private:
    using Task = std::function<void(const std::stop_token&)>;

    struct TimedVariant {
        Variant variant;
        std::optional<VariantTimer> timer;
        /// The share of the job that it runs.
        double share = 1;
    };

    void planFirstTurns();
    void planRound();
    void planOtherKernels();
    void endRound(bool hadSlowTurn, bool hadComparedTurn);
    bool needsMoreRuns() const;
    bool deservesTurn(const Statistics& time, bool isCompared) const;

    void takeTurn(TimedVariant& timed, const std::stop_token& stop);
    void timeSerialStage(const std::stop_token& stop);
    void sizePlainJob(const std::stop_token& stop);
    void estimateTunedTime(const std::stop_token& stop);
    void checkOnSample(const TimedVariant& timed, const std::stop_token& stop);
    void noteOnSample(VariantTiming timing);
    void timeOtherKernel(const Variant& variant, const std::stop_token& stop);
    void adoptFinishedRun(const Variant& variant);
    void checkFinishedRun(const Variant& variant);
    void checkWhole(const TimedVariant& timed, const TimedVariant& against, const std::stop_token& stop);

    double shareWithin(Milliseconds time, const TimedVariant& timed, const std::stop_token& stop) const;
    VariantTiming& entryOf(const std::string& id);
    void announce(const std::string& title, const Statistics& known);
    void publish();
    void publishTurn();
    void report();

    Workload m_workload;
    TimingRules m_rules;
    Listener m_listener;
    UploadCache m_uploads;
    TimedVariant m_plain;
    TimedVariant m_tuned;
    std::optional<TimedVariant> m_gpu;
    /// What the plain code does: a sample, or the whole job.
    Workload m_plainJob;
    Samples m_serial;
    std::deque<Task> m_tasks;
    int m_rounds = 0;
    /// The time that the compared variants have used in those rounds.
    Milliseconds m_spent{};
    /// Empty until the first turns are over.
    std::optional<Stopwatch> m_sinceReport;
    JobTiming m_timing;
};

} // namespace warpscope
