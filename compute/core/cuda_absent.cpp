// gpu.h and device.h for a build without CUDA.
#include "compute/core/device.h"
#include "compute/core/error.h"
#include "compute/core/gpu.h"
#include "compute/core/memory.h"

namespace warpscope {
namespace {

[[noreturn]] void refuse() {
    throw DeviceError(gpuProblem());
}

} // namespace

std::string gpuProblem() {
    std::string problem = "this build has no CUDA (" WARPSCOPE_NO_CUDA_REASON ")";
    if (!nvidiaDriverVersion().empty())
        problem += "; ./run explains how to get a toolkit that fits this machine's NVIDIA driver";
    return problem;
}

const GpuInfo& gpuInfo() {
    static const GpuInfo none;
    return none;
}

// NOLINTBEGIN(performance-unnecessary-value-param): the signatures are device.h's
Stream::Stream(Priority) {
    refuse();
}

void Stream::wait() const {
    refuse();
}

DeviceTimer::DeviceTimer() {
    refuse();
}

void DeviceTimer::start(const Stream&) const {
    refuse();
}

void DeviceTimer::stop(const Stream&) const {
    refuse();
}

Milliseconds DeviceTimer::elapsed() const {
    refuse();
}

Array allocateOnDevice(Layout, const Stream&) {
    refuse();
}

Array allocatePinned(Layout) {
    refuse();
}
// NOLINTEND(performance-unnecessary-value-param)

void copyAsync(const Array&, const Array&, const Stream&) {
    refuse();
}

void fillBytesAsync(const Array&, std::uint8_t, const Stream&) {
    refuse();
}

void copyNow(const Array&, const Array&) {
    refuse();
}

std::int64_t availableDeviceBytes() {
    refuse();
}

std::int64_t deviceBytesInUse() {
    return 0;
}

std::int64_t downloadedBytes() {
    return 0;
}

} // namespace warpscope
