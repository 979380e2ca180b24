#pragma once

#include "compute/timing/job_timing.h"
#include "compute/timing/variant_timer.h"

#include <deque>

// The one way in which a job is timed: for the panel, the lab, talks, films and benchmarks.
//
// The GPU and the tuned CPU code do the whole job, in turns, and their results are compared whole. So does
// the plain code if it is quick enough. Otherwise it does a sample, on which the other two are checked
// against it.
namespace warpscope {

struct TimingRules {
    /// The plain code does the whole job only if that takes less.
    Milliseconds plainLimit{600};
    /// The two compared variants run for at least this long, and while their ratio is noisy for up to
    /// `longest`.
    Milliseconds shortest{400};
    Milliseconds longest{4000};
    int fewestRuns = 3;
    /// How long one variant runs before the next has its turn.
    Milliseconds turn{60};
    /// The id of the kernel that stands for the GPU; the tuned one by default.
    std::string kernel;
    /// Also times the other kernels, at the end. Nothing more can be measured after that.
    bool timesEveryVariant = false;
    /// Nobody is waiting and nothing has run this job yet. So there is no estimate of the tuned code, and
    /// first calls are kept.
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

    /// Does the next piece of work. After Cancelled, a later call takes that piece up again.
    void advance(const std::stop_token& stop);
    /// Until the timing is complete. advance() goes on adding runs after that.
    const JobTiming& finish(const std::stop_token& stop = {});
    /// Whether every variant has just had its turn.
    bool isBetweenRounds() const { return m_tasks.empty(); }
    /// As the textbook method needs them, once the timing is complete.
    double operations() const;

private:
    using Task = std::function<void(const std::stop_token&)>;

    struct Lane {
        Variant variant;
        std::optional<VariantTimer> timer;
        /// Of the job.
        double share = 1;
    };

    void planFirstTurns();
    void planRound();
    void planOtherKernels();
    void endRound(bool hadSlowTurn, bool hadComparedTurn);
    bool needsMoreRuns() const;
    bool deservesTurn(const Statistics& time, bool isCompared) const;

    void takeTurn(Lane& lane, const std::stop_token& stop);
    void timeSerialStage(const std::stop_token& stop);
    void sizePlainLane(const std::stop_token& stop);
    void estimateTunedLane(const std::stop_token& stop);
    void checkOnSample(const Lane& lane, const std::stop_token& stop);
    void noteOnSample(VariantTiming timing);
    void timeOtherKernel(const Variant& variant, const std::stop_token& stop);
    void checkWhole(const Lane& lane, const Lane& against, const std::stop_token& stop);

    double shareWithin(Milliseconds time, const Lane& lane, const std::stop_token& stop) const;
    VariantTiming& entryOf(const std::string& id);
    void announce(const std::string& title, const Statistics& known);
    void publish();
    void publishTurn();
    void report();

    Workload m_workload;
    TimingRules m_rules;
    Listener m_listener;
    UploadCache m_uploads;
    Lane m_plain;
    Lane m_tuned;
    std::optional<Lane> m_gpu;
    /// What the plain code does: a sample, or the whole job.
    Workload m_plainJob;
    Samples m_serial;
    std::deque<Task> m_tasks;
    int m_rounds = 0;
    /// By the compared variants, in those rounds.
    Milliseconds m_spent{};
    /// Nothing until the first turns are over.
    std::optional<Stopwatch> m_sinceReport;
    JobTiming m_timing;
};

} // namespace warpscope
