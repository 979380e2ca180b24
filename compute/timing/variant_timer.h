#pragma once

#include "compute/timing/comparison.h"
#include "compute/timing/single_run.h"

namespace warpscope {

/// Times one variant on one workload, with GPU transfers timed separately, and keeps its results.
class VariantTimer {
public:
    /// `beforeKernel`, which may be empty, is called just before each GPU run.
    VariantTimer(Workload workload, Variant variant, UploadCache& uploads, std::function<void()> beforeKernel,
                 const std::stop_token& stop);

    /// Does the first run, and records its kernel launches.
    StageTimes runFirst(const std::stop_token& stop);
    StageTimes run(const std::stop_token& stop);
    /// Adds a run to the statistics.
    void count(const StageTimes& times);

    bool hasResult() const { return m_firstCall.has_value(); }
    VariantTiming timing() const;
    /// Both must have a result.
    Agreement agreementWith(const VariantTimer& expected, const std::stop_token& stop = {}) const;
    /// Compares an array from elsewhere with the first output.
    Agreement agreementWithOutput(const Array& other) const;
    /// The number of operations that were needed for the result.
    double operations() const;

private:
    /// The consecutive parts of one array.
    using Tiles = std::vector<Array>;

    Milliseconds timeCopies(const std::vector<Tiles>& host, const std::vector<Array>& device,
                            bool isUpload) const;
    StageTimes runWithTransfers(const std::function<Milliseconds()>& execute);
    std::vector<Array> hostOutputs() const;

    Workload m_workload;
    Variant m_variant;
    Stream m_stream;
    std::function<void()> m_beforeKernel;
    std::optional<Run> m_run;
    std::vector<Tiles> m_inputs;
    std::vector<Tiles> m_outputs;
    Milliseconds m_preparation{};
    std::optional<Milliseconds> m_firstCall;
    std::vector<Launch> m_launches;
    Samples m_kernel;
    Samples m_upload;
    Samples m_download;
    Samples m_endToEnd;
};

/// A timing that has the variant's names but no measurements yet.
VariantTiming unmeasured(const Variant& variant);

} // namespace warpscope
