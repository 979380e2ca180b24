#pragma once

#include "compute/workbench/protocol.h"

#include <cuda_runtime_api.h>

#include <algorithm>
#include <cstdlib>

namespace warpscope::workbench {

inline GpuReport report;
inline const char* reportPath = nullptr;

[[noreturn]] inline void finish() {
    std::fflush(stdout);
    std::_Exit(RecordFile::write(reportPath, report) ? 0 : 1);
}

inline void check(cudaError_t status) {
    if (status != cudaSuccess) {
        report.error = nameOf(cudaGetErrorString(status));
        finish();
    }
}

inline cudaEvent_t newEvent() {
    cudaEvent_t event = nullptr;
    check(cudaEventCreate(&event));
    return event;
}

inline float millisecondsBetween(cudaEvent_t start, cudaEvent_t stop) {
    float time = 0;
    check(cudaEventElapsedTime(&time, start, stop));
    return time;
}

inline int deviceAttribute(cudaDeviceAttr attribute) {
    int value = 0;
    check(cudaDeviceGetAttribute(&value, attribute, 0));
    return value;
}

/// Records events at the operations of one call of `solve`.
struct Recorder {
    enum class Mode { Off, Count, Time, Timeline };

    Mode mode = Mode::Off;
    int seen = 0;
    /// From the first call.
    int total = 0;
    /// The last operation may then end before an earlier one.
    bool usesStreams = false;
    cudaEvent_t start = nullptr;
    cudaEvent_t stop = nullptr;
    std::vector<std::array<cudaEvent_t, 2>> spans;

    template <typename Describe, typename Work>
    cudaError_t record(cudaStream_t stream, const Describe& describe, const Work& work) {
        const bool isListed = mode == Mode::Timeline && report.timeline.size() < spans.size();
        if (isListed) {
            report.timeline.push_back(describe());
            cudaEventRecord(spans[report.timeline.size() - 1][0], stream);
        }
        if (mode == Mode::Time && seen == 0)
            cudaEventRecord(start, stream);
        const cudaError_t status = work();
        if (mode == Mode::Time && seen + 1 >= total)
            cudaEventRecord(stop, stream);
        if (isListed)
            cudaEventRecord(spans[report.timeline.size() - 1][1], stream);
        seen += mode != Mode::Off;
        usesStreams |= stream != nullptr;
        check(status);
        return status;
    }
};

inline Recorder recorder;

inline Operation describeLaunch(const void* kernel, dim3 grid, dim3 block, std::size_t sharedBytes) {
    Operation launch{.grid = {grid.x, grid.y, grid.z}, .block = {block.x, block.y, block.z}};
    const auto threads = static_cast<int>(volumeOf(launch.block));
    cudaFuncAttributes attributes{};
    int resident = 0;
    if (cudaFuncGetAttributes(&attributes, kernel) != cudaSuccess ||
        cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, kernel, threads, sharedBytes) != cudaSuccess)
        cudaGetLastError();
    const double slots = deviceAttribute(cudaDevAttrMaxThreadsPerMultiProcessor);
    const double blocksEach =
        static_cast<double>(volumeOf(launch.grid)) / deviceAttribute(cudaDevAttrMultiProcessorCount);
    launch.registers = attributes.numRegs;
    launch.bytes = static_cast<std::int64_t>(attributes.sharedSizeBytes + sharedBytes);
    launch.localBytes = static_cast<std::int64_t>(attributes.localSizeBytes);
    launch.occupancy = resident * threads / slots;
    launch.fill = std::min<double>(resident, blocksEach) * threads / slots;
    return launch;
}

inline Operation describeCopy(cudaMemcpyKind direction, std::size_t bytes) {
    using enum Operation::Kind;
    return {.kind = direction == cudaMemcpyHostToDevice   ? Upload
                    : direction == cudaMemcpyDeviceToHost ? Download
                                                          : DeviceCopy,
            .bytes = static_cast<std::int64_t>(bytes)};
}

inline Operation describeFill(std::size_t bytes) {
    return {.kind = Operation::Kind::Fill, .bytes = static_cast<std::int64_t>(bytes)};
}

} // namespace warpscope::workbench
