#pragma once

#include "app/report/report.h"
#include "app/scenes/scene.h"

namespace warpscope {

/// Runs benchmarks: whole jobs, sampled until the spread settles, from a flushed L2 cache on the GPU.
class BenchmarkRunner {
public:
    enum class Pace {
        /// Small jobs and few samples, so it judges no goals.
        Quick,
        /// For somebody who is waiting. A large job is cut down to what the tuned CPU code does in a moment.
        Live,
        Full,
    };

    /// Measures the ceilings.
    BenchmarkRunner(bool withGpu, Pace pace);

    /// Without any cases yet.
    Report emptyReport() const;
    BenchmarkResult run(const Scene& scene, const Benchmark& benchmark,
                        const std::stop_token& stop = {}) const;

private:
    struct Timed {
        std::vector<VariantTiming> variants;
        double operations = 0;
    };

    Timed timeAll(Workload workload, const StoppingRule& rule, const std::stop_token& stop) const;
    void timeLadder(const Workload& workload, BenchmarkResult& result, const std::stop_token& stop) const;
    std::vector<SweepPoint> sweep(const Workload& workload, const std::stop_token& stop) const;
    void judge(const Benchmark& benchmark, const Workload& workload, BenchmarkResult& result) const;

    Pace m_pace;
    StoppingRule m_rule;
    Stream m_stream;
    Ceilings m_ceilings;
};

} // namespace warpscope
