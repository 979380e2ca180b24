#include "compute/timing/job_timer.h"

#include "compute/core/error.h"
#include "compute/core/memory.h"
#include "compute/timing/finished_run.h"
#include "compute/timing/sizing.h"

#include <ranges>

namespace warpscope {
namespace {

constexpr int mostRunsInTurn = 32;
// A variant that is faster than this has a turn in every round.
constexpr Milliseconds quickRun{20};
constexpr int fewestRounds = 3;
// One-off costs are negligible in a first call of this length, so it counts as a run.
constexpr Milliseconds longRun{1000};
constexpr int mostLongRuns = 5;
// After this total time, a slow variant has had enough runs, however few.
constexpr Milliseconds timeLimitForCompared{6000};
constexpr Milliseconds timeLimitForOthers{2000};
constexpr Milliseconds worthAnnouncing{1000};
constexpr Milliseconds reportInterval{1000};

bool hasEnoughRuns(const Statistics& time, int fewest, Milliseconds timeLimit) {
    return time.count >= fewest || time.count * time.median >= timeLimit;
}

// `run` is told whether its time counts. `last` is the time of earlier runs. The turn starts with a warm-up,
// because the previous variant leaves cold caches and sleeping threads.
void runTurn(Milliseconds length, Milliseconds last, const std::function<void(bool)>& run) {
    for (const Stopwatch warmUp; last < length && warmUp.elapsed() < length / 4;)
        run(false);
    const Stopwatch stopwatch;
    for (int runs = 0; runs == 0 || (runs < mostRunsInTurn && stopwatch.elapsed() < length); ++runs)
        run(true);
}

} // namespace

JobTimer::JobTimer(Workload workload, const Stream& stream, TimingRules rules, Listener listener)
    : m_workload(std::move(workload)), m_rules(std::move(rules)), m_listener(std::move(listener)),
      m_uploads(stream), m_tuned{m_workload.variantFor(Processor::Cpu)}, m_plainJob(m_workload) {
    const Variant* plain = m_workload.find(VariantRole::PlainCpu);
    if (!plain)
        throw std::logic_error("a timed job needs a plain reference");
    m_plain.variant = *plain;
    m_timing.job = {m_workload.name, m_workload.items, m_workload.itemName, m_workload.operations};
    if (!stream.isNull()) {
        m_gpu.emplace(TimedVariant{m_workload.variantFor(Processor::Gpu, m_rules.kernel)});
        m_timing.gpuId = m_gpu->variant.id;
    } else if (const Variant* asked = m_workload.find(m_rules.kernel);
               asked && asked->processor == Processor::Gpu && asked->role != VariantRole::TunedGpu) {
        m_timing.skippedKernel = unmeasured(*asked).title;
    }
    for (const Variant& variant : m_workload.allVariants()) {
        const bool canRun = variant.prepare && (m_gpu || variant.processor == Processor::Cpu);
        if (variant.id == m_plain.variant.id || variant.id == m_tuned.variant.id ||
            (m_gpu && variant.id == m_gpu->variant.id) || (m_rules.timesEveryVariant && canRun))
            m_timing.variants.push_back(unmeasured(variant));
        if (variant.finished)
            adoptFinishedRun(variant);
    }
    for (const Output& output : m_workload.outputs)
        m_timing.tolerances.emplace_back(output.name, output.tolerance);
    if (m_workload.serial.repeat)
        m_timing.serialName = m_workload.serial.name;
    planFirstTurns();
    publish();
}

void JobTimer::advance(const std::stop_token& stop) {
    throwIfCancelled(stop);
    if (m_tasks.empty())
        planRound();
    try {
        // A copy, because a task may plan more.
        const Task task = m_tasks.front();
        task(stop);
    } catch (const Cancelled&) {
        if (m_timing.underway)
            publish();
        throw;
    }
    m_tasks.pop_front();
}

const JobTiming& JobTimer::finish(const std::stop_token& stop) {
    while (!m_timing.isComplete)
        advance(stop);
    return m_timing;
}

double JobTimer::operations() const {
    return m_tuned.timer->operations();
}

// The fastest measurements come first, so that the first figures appear at once.
void JobTimer::planFirstTurns() {
    const Task tunedTurn = [this](const std::stop_token& stop) { takeTurn(m_tuned, stop); };
    if (m_gpu)
        m_tasks.emplace_back([this](const std::stop_token& stop) { takeTurn(*m_gpu, stop); });
    if (m_rules.startsCold)
        m_tasks.push_back(tunedTurn);
    m_tasks.emplace_back([this](const std::stop_token& stop) { sizePlainJob(stop); });
    m_tasks.emplace_back([this](const std::stop_token& stop) { estimateTunedTime(stop); });
    m_tasks.emplace_back([this](const std::stop_token& stop) { takeTurn(m_plain, stop); });
    m_tasks.emplace_back([this](const std::stop_token& stop) { checkOnSample(m_tuned, stop); });
    if (m_gpu)
        m_tasks.emplace_back([this](const std::stop_token& stop) { checkOnSample(*m_gpu, stop); });
    if (m_workload.serial.repeat)
        m_tasks.emplace_back([this](const std::stop_token& stop) { timeSerialStage(stop); });
    if (!m_rules.startsCold)
        m_tasks.push_back(tunedTurn);
    m_tasks.emplace_back([this](const std::stop_token& stop) { checkWhole(m_tuned, m_plain, stop); });
    if (m_gpu) {
        m_tasks.emplace_back([this](const std::stop_token& stop) { checkWhole(*m_gpu, m_plain, stop); });
        m_tasks.emplace_back([this](const std::stop_token& stop) { checkWhole(*m_gpu, m_tuned, stop); });
    }
    for (const Variant& variant : m_workload.rungs) {
        if (variant.finished)
            m_tasks.emplace_back([=, this](const std::stop_token&) { checkFinishedRun(variant); });
    }
}

bool JobTimer::needsMoreRuns() const {
    return m_spent < m_rules.shortest || (m_spent < m_rules.longest && m_timing.kernelSpeedUp().isNoisy);
}

bool JobTimer::deservesTurn(const Statistics& time, bool isCompared) const {
    if (m_timing.isComplete)
        return time.median < longRun || time.count < mostLongRuns;
    if (!isCompared)
        return time.median < quickRun ||
               !hasEnoughRuns(time, std::min(3, m_rules.fewestRuns), timeLimitForOthers);
    return time.median < quickRun || !hasEnoughRuns(time, m_rules.fewestRuns, timeLimitForCompared) ||
           (needsMoreRuns() && time.count * time.median < timeLimitForCompared);
}

void JobTimer::planRound() {
    if (!m_sinceReport)
        m_sinceReport.emplace();
    bool hasSlowTurn = false;
    bool hasComparedTurn = false;
    const auto plan = [&](const Statistics& time, bool isCompared, const Task& turn) {
        if (!deservesTurn(time, isCompared))
            return;
        hasSlowTurn |= time.median >= quickRun;
        hasComparedTurn |= isCompared;
        m_tasks.emplace_back([=, this](const std::stop_token& stop) {
            const Stopwatch stopwatch;
            turn(stop);
            m_spent += isCompared ? stopwatch.elapsed() : Milliseconds();
        });
    };
    for (TimedVariant* timed : {m_gpu ? &*m_gpu : nullptr, &m_tuned, &m_plain}) {
        if (timed)
            plan(timed->timer->timing().endToEnd, timed != &m_plain || !m_gpu,
                 [=, this](const std::stop_token& stop) { takeTurn(*timed, stop); });
    }
    if (m_workload.serial.repeat)
        plan(m_timing.serial, false, [this](const std::stop_token& stop) { timeSerialStage(stop); });
    m_tasks.emplace_back([=, this](const std::stop_token&) { endRound(hasSlowTurn, hasComparedTurn); });
}

void JobTimer::endRound(bool hadSlowTurn, bool hadComparedTurn) {
    ++m_rounds;
    if (m_timing.isComplete && !m_timing.turns.empty())
        publish();
    if (m_timing.isComplete || hadSlowTurn ||
        (hadComparedTurn && (m_rounds < fewestRounds || needsMoreRuns())))
        return;
    if (m_rules.timesEveryVariant)
        planOtherKernels();
    m_tasks.emplace_back([this](const std::stop_token&) {
        m_timing.isComplete = true;
        publish();
    });
}

// One at a time, so that the GPU holds one set of outputs. In reverse, as the first is usually slowest.
void JobTimer::planOtherKernels() {
    if (m_gpu)
        m_gpu->timer.reset();
    for (const VariantTiming& entry : std::views::reverse(m_timing.variants)) {
        if (!entry.isMeasured())
            m_tasks.emplace_back([this, variant = *m_workload.find(entry.id)](const std::stop_token& stop) {
                timeOtherKernel(variant, stop);
            });
    }
}

void JobTimer::takeTurn(TimedVariant& timed, const std::stop_token& stop) {
    const Workload& job = &timed == &m_plain ? m_plainJob : m_workload;
    if (timed.share == 1)
        announce(entryOf(timed.variant.id).title, entryOf(timed.variant.id).endToEnd);
    if (!timed.timer)
        timed.timer.emplace(job, *job.find(timed.variant.id), m_uploads, m_rules.beforeKernel, stop);
    VariantTimer& timer = *timed.timer;
    Samples turn;
    const auto count = [&](const StageTimes& times) {
        timer.count(times);
        turn.add(times.kernel);
    };
    Milliseconds last = timer.timing().endToEnd.median;
    if (!timer.hasResult()) {
        const StageTimes first = timer.runFirst(stop);
        last = first.total();
        if (first.kernel >= longRun)
            count(first);
    }
    if (turn.statistics().count == 0) {
        runTurn(m_rules.turn, last, [&](bool counts) {
            throwIfCancelled(stop);
            if (const StageTimes times = timer.run(stop); counts)
                count(times);
        });
    }

    VariantTiming timing = timer.timing();
    // Sizing runs, or the picture on screen, have already paid most of the one-off costs.
    if (!m_rules.startsCold || &timed == &m_plain)
        timing.firstCall.reset();
    if (timed.share < 1)
        noteOnSample(timing);
    entryOf(timing.id) = timed.share < 1 ? estimateFrom(timing, timed.share) : timing;
    if (timed.share == 1)
        m_timing.turns[timing.id] = turn.statistics().median;
    publishTurn();
}

void JobTimer::timeSerialStage(const std::stop_token& stop) {
    announce(m_timing.serialName, m_timing.serial);
    runTurn(m_rules.turn, m_timing.serial.count > 0 ? m_timing.serial.median : m_rules.turn,
            [&](bool counts) {
                const Stopwatch stopwatch;
                m_workload.serial.repeat(stop);
                if (counts)
                    m_serial.add(stopwatch.elapsed());
            });
    m_timing.serial = m_serial.statistics();
    publishTurn();
}

double JobTimer::shareWithin(Milliseconds time, const TimedVariant& timed,
                             const std::stop_token& stop) const {
    if (!m_workload.sample)
        return 1;
    return affordableShare(
        m_workload, {time, availableHostBytes() / 2},
        [&](const Workload& sample) { return *sample.find(timed.variant.id); }, {}, stop);
}

void JobTimer::sizePlainJob(const std::stop_token& stop) {
    const double share = shareWithin(m_rules.plainLimit, m_plain, stop);
    if (share >= 1)
        return;
    const Workload sample = m_workload.sample(share / 2);
    // The smallest sample may be the job itself.
    if (sample.operations < m_workload.operations) {
        m_plainJob = sample;
        m_plain.share = sample.operations / m_workload.operations;
        m_timing.sample = {m_plain.share};
    }
}

// Uses its own sample, because one that is small enough for the plain code would leave most cores idle.
void JobTimer::estimateTunedTime(const std::stop_token& stop) {
    if (m_tuned.timer || m_plain.share == 1)
        return;
    const double share = shareWithin(m_rules.plainLimit, m_tuned, stop);
    const Workload sample = share < 1 ? m_workload.sample(share / 3) : m_workload;
    if (sample.operations >= m_workload.operations)
        return;
    VariantTimer timer(sample, *sample.find(m_tuned.variant.id), m_uploads, {}, stop);
    timer.count(timer.runFirst(stop));
    entryOf(m_tuned.variant.id) = estimateFrom(timer.timing(), sample.operations / m_workload.operations);
    publish();
}

void JobTimer::checkOnSample(const TimedVariant& timed, const std::stop_token& stop) {
    if (m_plain.share == 1)
        return;
    UploadCache uploads(m_uploads.stream());
    VariantTimer timer(m_plainJob, *m_plainJob.find(timed.variant.id), uploads, m_rules.beforeKernel, stop);
    timer.runFirst(stop);
    timer.count(timer.run(stop));
    noteOnSample(timer.timing());
    m_timing.checks.push_back(
        {timed.variant.id, m_plain.variant.id, m_plain.share, timer.agreementWith(*m_plain.timer)});
    publish();
}

void JobTimer::noteOnSample(VariantTiming timing) {
    timing.firstCall.reset();
    std::vector<VariantTiming>& all = m_timing.sample->variants;
    std::erase_if(all, [&](const VariantTiming& earlier) { return earlier.id == timing.id; });
    all.insert(std::ranges::upper_bound(all, timing.role, {}, &VariantTiming::role), timing);
}

void JobTimer::timeOtherKernel(const Variant& variant, const std::stop_token& stop) {
    TimedVariant timed{variant};
    const Stopwatch stopwatch;
    do
        takeTurn(timed, stop);
    while (stopwatch.elapsed() < m_rules.shortest / 4 ||
           !hasEnoughRuns(entryOf(variant.id).endToEnd, m_rules.fewestRuns, timeLimitForOthers));
    checkWhole(timed, m_plain.share == 1 ? m_plain : m_tuned, stop);
}

void JobTimer::checkWhole(const TimedVariant& timed, const TimedVariant& against,
                          const std::stop_token& stop) {
    if (against.share < 1)
        return;
    const Agreement agreement = timed.timer->agreementWith(*against.timer, stop);
    m_timing.checks.push_back({timed.variant.id, against.variant.id, 1, agreement});
    publish();
}

// It becomes the GPU variant that is compared, and ours is timed beside it.
void JobTimer::adoptFinishedRun(const Variant& variant) {
    const auto& timing = m_rules.beforeKernel ? variant.finished->cold : variant.finished->warm;
    if (!timing || !m_gpu) {
        m_timing.emulatedKernel = variant.title;
        return;
    }
    m_timing.variants.push_back(*timing);
    m_timing.gpuId = variant.id;
}

void JobTimer::checkFinishedRun(const Variant& variant) {
    const Agreement agreement = m_tuned.timer->agreementWithOutput(variant.finished->outputs.front());
    m_timing.checks.push_back({variant.id, m_tuned.variant.id, 1, agreement});
    publish();
}

VariantTiming& JobTimer::entryOf(const std::string& id) {
    return *std::ranges::find(m_timing.variants, id, &VariantTiming::id);
}

void JobTimer::announce(const std::string& title, const Statistics& known) {
    if (known.count > 0 && known.median < worthAnnouncing)
        return;
    m_timing.underway = {title, {}, known.count > 0 ? std::optional(known.median) : std::nullopt};
    report();
}

void JobTimer::publish() {
    m_timing.underway.reset();
    report();
}

void JobTimer::report() {
    if (m_listener)
        m_listener(m_timing);
    m_timing.turns.clear();
    if (m_sinceReport)
        m_sinceReport.emplace();
}

// Limits the rate of reports, because a repaint after every turn would slow the next turn.
void JobTimer::publishTurn() {
    if (!m_sinceReport || m_timing.underway ||
        (!m_timing.isComplete && m_sinceReport->elapsed() >= reportInterval))
        publish();
}

} // namespace warpscope
