#pragma once

#include "compute/core/array.h"
#include "compute/core/duration.h"

struct CUstream_st;
struct CUevent_st;

// Streams, timers and device memory, without CUDA's headers. Where no GPU is usable these throw DeviceError.
namespace warpscope {

/// A CUDA stream. Copies share it; a default-constructed one means "on the CPU".
class Stream {
public:
    enum class Priority { Background, Interactive };

    Stream() = default;
    explicit Stream(Priority priority);

    bool isNull() const { return !m_handle; }
    CUstream_st* handle() const { return m_handle.get(); }
    void wait() const;

private:
    std::shared_ptr<CUstream_st> m_handle;
};

/// Times the work queued between start() and stop() on the GPU's own clock.
class DeviceTimer {
public:
    DeviceTimer();

    void start(const Stream& stream) const;
    void stop(const Stream& stream) const;
    /// Waits for the timed work.
    Milliseconds elapsed() const;

private:
    std::shared_ptr<CUevent_st> m_start;
    std::shared_ptr<CUevent_st> m_stop;
};

/// Uninitialised device memory, allocated and later freed in the order of `stream`.
Array allocateOnDevice(Layout layout, const Stream& stream);

/// Pinned (page-locked) host memory for fast transfers, or ordinary memory if none is left.
Array allocatePinned(Layout layout);

/// Queues a copy between arrays of equal size, in either memory.
void copyAsync(const Array& from, const Array& to, const Stream& stream);

void fillBytesAsync(const Array& array, std::uint8_t value, const Stream& stream);

/// Copies finished device results now. Any thread may call it.
void copyNow(const Array& from, const Array& to);

/// The bytes that this process has copied from the device to the host.
std::int64_t downloadedBytes();

inline Array toHost(const Array& array) {
    if (array.memory() == Memory::Host)
        return array;
    Array result(array.layout());
    copyNow(array, result);
    return result;
}

/// One element of an array in either memory, by its position in row-major order.
inline double fetchElement(const Array& array, std::int64_t index) {
    return toHost(array.flattened().slice(index, 1)).at(0);
}

} // namespace warpscope
