#pragma once

#include "app/model/report.h"
#include "app/scenes/scene.h"
#include "app/work/renderer.h"
#include "compute/timing/job_timer.h"

// app/report runs benchmarks and saves their results. BenchmarkRunner measures the cases of a Report, and
// machine.h describes the hardware. report_file.h writes the Report, using report_text.h, report_json.h and
// diagrams.h. recording.h looks up results that were measured on another machine.
namespace warpscope {

/// Times every variant of a whole job. On the GPU, the L2 cache is flushed before each run.
class BenchmarkRunner {
public:
    enum class Pace {
        /// Takes few samples, so results are not compared with their goals.
        Quick,
        /// Short enough for a user who is waiting at the window.
        Live,
        Full,
    };
    /// Receives the result so far, and the job's variants.
    using Listener = std::function<void(const BenchmarkResult&, const std::vector<Variant>&)>;

    /// Measures the machine's ceilings: its peak arithmetic rates and bandwidths.
    BenchmarkRunner(bool withGpu, Pace pace);

    Report emptyReport() const;
    /// A job that does not fit in memory is made smaller, and the result says so.
    BenchmarkResult run(const Scene& scene, const Benchmark& benchmark, const std::stop_token& stop = {},
                        const Listener& listener = {}) const;
    /// The same for the job of a picture that is already rendered.
    BenchmarkResult run(const JobDescription& job, const Workload& workload, const std::stop_token& stop = {},
                        const Listener& listener = {}) const;

private:
    struct Case {
        JobDescription job;
        Workload workload;
        /// Null for the job of a rendered picture.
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

/// Describes the job of a rendered picture, for a report.
JobDescription describeJob(const Rendering& shown);

/// Renders the scene's built-in sample as a machine without a GPU first shows it.
std::shared_ptr<const Rendering> renderSample(const Scene& scene);

} // namespace warpscope
