#pragma once

#include "compute/core/device.h"

namespace warpscope::fingerprint {

/// The unscaled forward transforms of a batch of lines, by cuFFT. That library is large and may be
/// missing, so it is loaded on first use; without it the constructor throws DeviceError.
/// Those made on one thread share their plans, and must not be used at the same time.
class DeviceFft {
public:
    DeviceFft(int points, bool complexLines, int lines, const Stream& stream);

    /// Queues the transforms. Each line has the layout of HostFft::Buffers.
    void transform(const Array& lines, const Array& spectra, const Stream& stream) const;

    struct Plan;

private:
    std::shared_ptr<const Plan> m_plan;
    Array m_workArea;
};

} // namespace warpscope::fingerprint
