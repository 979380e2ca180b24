#pragma once

#include "compute/core/gpu.h"
#include "compute/core/workload.h"

namespace warpscope {

/// The three variants that every workload has. Each argument makes a Program from the job's description;
/// wrap the CUDA one in WARPSCOPE_IF_CUDA.
template <typename Job>
std::vector<Variant> standardVariants(const Job& job, Program (*plain)(const Job&),
                                      Program (*tuned)(const Job&),
                                      std::type_identity_t<Program (*)(const Job&, const Stream&)> cuda) {
    std::vector<Variant> variants{{"Plain CPU", Processor::Cpu, [=](const Stream&) { return plain(job); }},
                                  {"Tuned CPU", Processor::Cpu, [=](const Stream&) { return tuned(job); }}};
    if (cuda)
        variants.push_back({"CUDA", Processor::Gpu, [=](const Stream& stream) { return cuda(job, stream); }});
    return variants;
}

/// Adds a rung to the workload's ladder, in a build that has its kernel.
template <typename Job>
void addRung(Workload& workload, const char* name, const Job& job,
             std::type_identity_t<Program (*)(const Job&, const Stream&)> cuda,
             bool isWrongOnPurpose = false) {
    if (cuda)
        workload.rungs.push_back({.name = name,
                                  .processor = Processor::Gpu,
                                  .prepare = [=](const Stream& stream) { return cuda(job, stream); },
                                  .isWrongOnPurpose = isWrongOnPurpose});
}

inline std::int64_t outputBytesOf(const Workload& workload) {
    std::int64_t bytes = 0;
    for (const Output& output : workload.outputs)
        bytes += output.layout.byteCount();
    return bytes;
}

/// The number of items in a sample: at least one, at most all.
inline std::int64_t shareOf(std::int64_t items, double share) {
    return std::clamp(static_cast<std::int64_t>(static_cast<double>(items) * share), std::int64_t{1}, items);
}

} // namespace warpscope

/// A function that only a build with CUDA defines, or null.
#if WARPSCOPE_WITH_CUDA
#define WARPSCOPE_IF_CUDA(function) function
#else
#define WARPSCOPE_IF_CUDA(function) nullptr
#endif
