#pragma once

#include "app/scenes/job.h"
#include "compute/core/upload_cache.h"

#include <optional>

namespace warpscope {

struct RunResult {
    Results results;
    Processor processor = Processor::Cpu;
    Milliseconds upload{};
    Milliseconds kernel{};
    /// Wall-clock time, including allocation, planning and the loading of code.
    Milliseconds firstCall{};
    bool wasFirstCall = false;
    /// Why the CPU did the work although the GPU was tried.
    QString gpuFailure;

    Backend backend() const { return processor == Processor::Gpu ? Backend::Auto : Backend::Cpu; }
};

/// Runs a workload's tuned code, or the kernel that is asked for. It keeps inputs on the device between jobs,
/// and serves one thread.
class WorkloadRunner {
public:
    /// Auto falls back to the CPU where there is no GPU or it fails; Cuda throws DeviceError.
    RunResult run(const Workload& workload, const std::string& kernel, Backend backend,
                  const std::stop_token& stop);

    /// Needs a usable GPU.
    UploadCache& uploads();

private:
    RunResult runOn(Processor processor, const Workload& workload, const std::string& kernel,
                    const std::stop_token& stop);

    std::optional<UploadCache> m_uploads;
};

} // namespace warpscope
