#pragma once

#include "compute/core/device.h"

namespace warpscope::fingerprint {

/// The unscaled forward transforms of a batch of real lines, by cuFFT. That library is large and may be
/// missing, so it is loaded on first use; without it the constructor throws DeviceError.
/// Use one only on the thread that made it.
class DeviceFft {
public:
    DeviceFft(int points, int lines, const Stream& stream);

    /// Queues lines × points floats into lines × (points/2 + 1) complex pairs.
    void transform(const Array& lines, const Array& spectra, const Stream& stream) const;

    struct Plan;

private:
    std::shared_ptr<const Plan> m_plan;
    Array m_workArea;
};

} // namespace warpscope::fingerprint
