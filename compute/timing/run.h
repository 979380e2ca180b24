#pragma once

#include "compute/core/upload_cache.h"
#include "compute/core/workload.h"

#include <optional>

// Runs and times workloads. Run executes one variant; variant_timer.h adds transfers and statistics, and
// agreement.h compares results. On top of those, job_timer.h times a job for the application and comparison.h
// does so for users of the library. speed_up.h names the winner, and ceilings.h measures the roofline.
namespace warpscope {

/// One variant of a workload with its memory, ready to be run and timed any number of times.
class Run {
public:
    /// `uploads` gives a GPU variant its stream and its inputs; a CPU variant needs none.
    Run(const Workload& workload, const Variant& variant, UploadCache* uploads = nullptr);

    /// Fills the outputs with a pattern, so that an element that is never written shows.
    void poison(std::uint8_t pattern) const;

    /// Does the work untimed. On the GPU, its last step is only queued.
    void enqueue(const std::stop_token& stop) const;
    /// Does the work and waits for it. Returns its time, by CUDA events on the GPU. Throws Cancelled.
    Milliseconds execute(const std::stop_token& stop = {});

    /// Whether the last execute() was this variant's first in the process, which has one-off costs.
    bool wasFirstCall() const { return m_wasFirstCall; }

    /// In the variant's own memory.
    const std::vector<Array>& inputs() const { return m_inputs; }
    const std::vector<Array>& outputs() const { return m_outputs; }

private:
    std::string m_firstCallKey;
    Stream m_stream;
    std::optional<DeviceTimer> m_timer;
    std::vector<Array> m_inputs;
    std::vector<Array> m_outputs;
    Program m_program;
    Milliseconds m_preparation{};
    bool m_wasFirstCall = false;
};

/// Wall time of the variant's first run in this process: allocation, plans, loading its code, and the work.
std::optional<Milliseconds> firstCallTime(const Workload& workload, const Variant& variant);

/// Runs the processor's fastest variant once, and returns the outputs in host memory.
std::vector<Array> compute(const Workload& workload, Processor processor, const std::stop_token& stop = {});

} // namespace warpscope
