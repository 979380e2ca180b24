#pragma once

#include "app/scenes/scene.h"
#include "compute/timing/ceilings.h"
#include "widgets/timing_report.h"

namespace warpscope {

struct Ceilings {
    FmaRates cpu;
    std::optional<GpuCeilings> gpu;
};

struct BenchmarkResult {
    QString name;
    std::int64_t bytes = 0;
    /// On the whole job. The plain reference is among them if it could do that within its budget.
    std::vector<VariantTiming> whole;
    /// Otherwise every variant is also timed and checked against it on this sample.
    std::optional<TimingReport> sample;
    /// A device copy of as many bytes, for a job that memory limits.
    std::optional<Statistics> copy;
    /// Of the ceiling that limits the job.
    std::optional<double> gpuShare;
    std::optional<double> cpuShare;
    /// Of the fastest variant.
    std::optional<double> linesPerSecond;
    /// For the fastest GPU variant, in words; empty where there is none.
    QString goal;
    bool goalIsMet = false;

    bool resultsAgree() const;
};

/// Runs benchmarks: whole jobs, sampled until the spread settles, from a flushed L2 cache on the GPU.
class BenchmarkRunner {
public:
    /// A quick run has small jobs, so it judges no goals.
    BenchmarkRunner(bool withGpu, bool quick);

    const Ceilings& ceilings() const { return m_ceilings; }
    BenchmarkResult run(const Benchmark& benchmark) const;

private:
    std::vector<VariantTiming> timeAll(Workload workload) const;
    void judge(const Benchmark& benchmark, const Workload& workload, BenchmarkResult& result) const;

    bool m_quick;
    StoppingRule m_rule;
    Stream m_stream;
    Ceilings m_ceilings;
};

} // namespace warpscope
