#pragma once

#include "compute/core/gpu.h"
#include "compute/core/variant_ids.h"
#include "compute/core/workload.h"

namespace warpscope {

/// Marks text that the window translates. lupdate finds it as an alias of QT_TRANSLATE_NOOP.
constexpr const char* translatable(const char* /*context*/, const char* text) {
    return text;
}

using Prepare = std::function<Program(const Stream&)>;

template <typename Job>
Prepare onCpu(const Job& job, Program (*makeProgram)(const Job&)) {
    return [=](const Stream&) { return makeProgram(job); };
}

/// Wrap `makeProgram` in WARPSCOPE_IF_CUDA.
template <typename Job>
Prepare onGpu(const Job& job, std::type_identity_t<Program (*)(const Job&, const Stream&)> makeProgram) {
    if (!makeProgram)
        return {};
    return [=](const Stream& stream) { return makeProgram(job, stream); };
}

// The entries of a workload's list of variants.

Variant plainCpuVariant(Prepare prepare, SourceLocation source);
Variant tunedCpuVariant(Prepare prepare, SourceLocation source, const char* lesson);
Variant teachingVariant(const char* id, Prepare prepare, SourceLocation source, const char* title,
                        const char* lesson);
Variant tunedGpuVariant(Prepare prepare, SourceLocation source, const char* title, const char* lesson);

inline Variant wrongOnPurpose(Variant variant) {
    variant.isWrongOnPurpose = true;
    return variant;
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
