#include "app/work/live_timing.h"

#include "app/work/post.h"
#include "compute/core/error.h"

namespace warpscope {
namespace {

constexpr Budget liveBudget{.time = Milliseconds(600), .bytes = 128 << 20};
constexpr Milliseconds burstTime{20};
// The first few runs of a quick job are too noisy to name a winner.
constexpr Milliseconds shortestMeasuring{400};
constexpr int burstRuns = 5;
constexpr Milliseconds shortestRest{250};

// Several runs in a row, because the first after a rest meets cold caches and low clocks. Returns their
// median.
Milliseconds measureBurst(Comparison& comparison, int variant, const std::stop_token& stop) {
    Samples burst;
    const Stopwatch stopwatch;
    for (int run = 0; run < burstRuns && (run == 0 || stopwatch.elapsed() < burstTime); ++run)
        burst.add(comparison.measure(variant, stop));
    return burst.statistics().median;
}

} // namespace

TimingReport measureInTurns(const Workload& workload, const Stream& stream, const std::stop_token& stop,
                            const AfterTurn& afterTurn) {
    TimingReport report{.share = affordableShare(workload, liveBudget, stop)};
    // A rung of the ladder may be slower than the plain code.
    if (!stream.isNull() &&
        std::ranges::count(workload.rungs, workload.variants.back().name, &Variant::name) > 0)
        report.share =
            std::min(report.share, affordableShare(workload, liveBudget, stop,
                                                   static_cast<int>(workload.variants.size()) - 1, stream));
    const Workload timed = report.share < 1 ? workload.sample(report.share) : workload;
    report.share = timed.operations / workload.operations;
    Comparison comparison(timed, stream);
    while (true) {
        // The quickest first, so that the panel fills at once.
        for (int variant = comparison.variantCount() - 1; variant >= 0; --variant) {
            throwIfCancelled(stop);
            const Milliseconds time = measureBurst(comparison, variant, stop);
            report.variants = comparison.timings();
            if (!afterTurn(report, variant, time))
                return report;
        }
    }
}

TimingReport measureOnce(const Workload& workload, bool withGpu, const std::stop_token& stop) {
    return measureInTurns(workload, withGpu ? Stream(Stream::Priority::Background) : Stream(), stop,
                          [stopwatch = Stopwatch()](const TimingReport& report, int, Milliseconds) {
                              return !report.isComplete() || stopwatch.elapsed() < shortestMeasuring;
                          });
}

void LiveTiming::start(const Workload& workload, bool withGpu) {
    m_worker.replace([=, this](const std::stop_token& stop) {
        try {
            measureUntilStopped(workload, withGpu, stop);
        } catch (...) {
            post(this, stop, [this, failure = Failure::current()] { Q_EMIT failed(failure); });
        }
    });
}

void LiveTiming::stop() {
    m_worker.cancel();
}

void LiveTiming::measureUntilStopped(const Workload& workload, bool withGpu, const std::stop_token& stop) {
    if (withGpu && m_stream.isNull())
        m_stream = Stream(Stream::Priority::Background);
    Stopwatch round;
    measureInTurns(workload, withGpu ? m_stream : Stream(), stop,
                   [&](const TimingReport& report, int variant, Milliseconds time) {
                       post(this, stop, [=, this] { Q_EMIT measured(report, variant, time); });
                       if (variant > 0)
                           return true;
                       // The panel is always on, and should not keep a laptop's fans running.
                       if (report.isComplete())
                           rest(std::max(shortestRest, 2 * round.elapsed()), stop);
                       while (report.isComplete() && !m_continuous && !stop.stop_requested())
                           rest(shortestRest, stop);
                       round = {};
                       return true;
                   });
}

} // namespace warpscope
