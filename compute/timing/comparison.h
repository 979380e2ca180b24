#pragma once

#include "compute/core/launch_log.h"
#include "compute/timing/agreement.h"
#include "compute/timing/run.h"
#include "compute/timing/statistics.h"

namespace warpscope {

struct VariantTiming {
    std::string name;
    Processor processor = Processor::Cpu;
    Statistics kernel;
    /// Between page-locked host memory and the device. Empty on the CPU.
    Statistics upload;
    Statistics download;
    /// Upload, kernel and download together.
    Statistics endToEnd;
    /// The first run of this job at this size, including allocation, planning and loading code.
    std::optional<Milliseconds> firstCall;
    /// The comparison with the first variant's results, once both have run.
    std::optional<Agreement> agreement;
    bool isWrongOnPurpose = false;
    /// The kernel launches of one run.
    std::vector<Launch> launches;

    std::string id;
    VariantRole role = VariantRole::Other;
    std::string title;
    /// Below 1, the times are an estimate, scaled up from this share of the job.
    double share = 1;

    bool isMeasured() const { return kernel.count > 0; }
    bool isEstimate() const { return share < 1; }
    /// For a GPU variant that moves its own data.
    bool kernelIncludesTransfers() const {
        return processor == Processor::Gpu && isMeasured() && upload.count == 0;
    }
};

/// Times all of a workload's variants on the same input, and checks each against the first.
class Comparison {
public:
    /// GPU variants run on `stream`, and are left out if it is null. `beforeKernel` is called just before
    /// each timed GPU run.
    Comparison(Workload workload, Stream stream, std::function<void()> beforeKernel = {});
    ~Comparison();

    int variantCount() const;

    /// Adds one sample of a variant and returns its kernel time. A first call is run but not counted.
    Milliseconds measure(int index, const std::stop_token& stop = {});

    /// The job's operation count, once the first variant has run.
    double operations() const;
    VariantTiming timing(int index) const;
    std::vector<VariantTiming> timings() const;

private:
    struct Lane;

    void checkFinishedLanes();

    Workload m_workload;
    UploadCache m_uploads;
    std::function<void()> m_beforeKernel;
    std::vector<Lane> m_lanes;
};

struct Budget {
    /// The time limit for one run of the plain reference.
    Milliseconds time{1000};
    /// The memory limit for the job's data, of which every variant holds a copy.
    std::int64_t bytes = std::int64_t{256} << 20;
};

/// The share of `workload`, up to 1, that one variant can do within the budget. It runs small samples to
/// tell; a GPU variant needs the `stream`.
double affordableShare(const Workload& workload, const Budget& budget, const std::stop_token& stop = {},
                       int variant = 0, const Stream& stream = {});

} // namespace warpscope
