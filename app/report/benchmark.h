#pragma once

#include "app/model/report.h"
#include "app/scenes/scene.h"
#include "compute/timing/job_timer.h"

namespace warpscope {

/// Runs benchmarks: every variant of whole jobs, from a flushed L2 cache on the GPU.
class BenchmarkRunner {
public:
    enum class Pace {
        /// Few samples, so it judges no goals.
        Quick,
        /// For somebody who is waiting.
        Live,
        Full,
    };
    /// Gets the result as it stands, with the job's variants.
    using Listener = std::function<void(const BenchmarkResult&, const std::vector<Variant>&)>;

    /// Measures the ceilings.
    BenchmarkRunner(bool withGpu, Pace pace);

    /// Without any cases yet.
    Report emptyReport() const;
    /// A job that memory cannot hold is cut down, and the result says so.
    BenchmarkResult run(const Scene& scene, const Benchmark& benchmark, const std::stop_token& stop = {},
                        const Listener& listener = {}) const;
    /// The same for a job that has already made a picture.
    BenchmarkResult run(const JobDescription& job, const Workload& workload, const std::stop_token& stop = {},
                        const Listener& listener = {}) const;

private:
    struct Case {
        JobDescription job;
        Workload workload;
        /// Null for a picture's job.
        const Benchmark* benchmark = nullptr;
    };

    BenchmarkResult runWithinMemory(const Case& whole, const std::stop_token& stop,
                                    const Listener& listener) const;
    BenchmarkResult measure(const Case& sized, const QString& cutDown, const std::stop_token& stop,
                            const Listener& listener) const;
    std::function<void()> cacheFlush() const;
    SweepPoint sweepPoint(const Workload& part, const std::stop_token& stop) const;
    std::vector<SweepPoint> sweep(const Workload& workload, const JobTiming& whole,
                                  const std::stop_token& stop) const;
    void judge(const Benchmark& benchmark, const Workload& workload, BenchmarkResult& result) const;

    Pace m_pace;
    StoppingRule m_rule;
    Stream m_stream;
    Ceilings m_ceilings;
};

} // namespace warpscope
