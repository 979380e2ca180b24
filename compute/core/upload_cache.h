#pragma once

#include "compute/core/device.h"

namespace warpscope {

/// Keeps device copies of host arrays from one frame to the next. The host arrays must not change.
class UploadCache {
public:
    explicit UploadCache(Stream stream) : m_stream(std::move(stream)) {}

    const Stream& stream() const { return m_stream; }

    /// Returns `array` in device memory. The upload is only queued on the stream.
    Array onDevice(const Array& array);

    /// Drops the copies that nobody asked for since the last call.
    void dropUnused();

private:
    struct Entry {
        Array host;
        Array device;
        bool used = true;
    };

    Stream m_stream;
    std::vector<Entry> m_entries;
};

} // namespace warpscope
