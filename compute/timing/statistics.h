#pragma once

#include "compute/core/duration.h"

#include <deque>

namespace warpscope {

struct Statistics {
    Milliseconds median{};
    /// Half the interquartile range.
    Milliseconds spread{};
    int count = 0;
    /// The median's 95% confidence interval, from the samples' ranks. Below nine samples it spans them all.
    Milliseconds low{};
    Milliseconds high{};
};

/// The most recent times of one measurement.
class Samples {
public:
    void add(Milliseconds sample);
    Statistics statistics() const;

private:
    static constexpr std::size_t capacity = 500;

    std::deque<Milliseconds> m_samples;
};

/// Whether the confidence interval of the medians' ratio excludes 1. With fewer than three samples the noise
/// is unknown, so the medians must differ by a factor of two.
bool clearlyDifferent(const Statistics& first, const Statistics& second);

/// Says when a benchmark has sampled enough: the spread has settled, or the time is up.
struct StoppingRule {
    Milliseconds timeLimit{1000};
    int fewestSamples = 15;
    int mostSamples = 300;
    double settledShare = 0.01;

    bool isDone(const Statistics& statistics, Milliseconds spent) const;
};

/// Calls `measureOnce`, which returns a time, until `rule` is satisfied.
template <typename Measure>
Statistics sampleUntil(const StoppingRule& rule, const Measure& measureOnce) {
    Samples samples;
    const Stopwatch stopwatch;
    while (!rule.isDone(samples.statistics(), stopwatch.elapsed()))
        samples.add(measureOnce());
    return samples.statistics();
}

} // namespace warpscope
