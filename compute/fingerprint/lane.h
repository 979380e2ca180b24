#pragma once

#include "compute/fingerprint/volume.h"
#include "compute/timing/run.h"

namespace warpscope::fingerprint {

/// One worker thread's pipeline: the stream, plans and buffers that process one frame at a time.
class Lane {
public:
    Lane(const Layout& frame, const VolumePass& pass);

    const Array& input() const { return m_input; }
    /// The result is in host memory, and lasts until the next call.
    const Array& process(const std::stop_token& stop);

private:
    bool onGpu() const { return !m_uploads.stream().isNull(); }
    const Array& lastOutput() const { return m_stages.back().outputs().front(); }

    UploadCache m_uploads;
    Array m_input;
    Array m_result;
    std::vector<Run> m_stages;
};

} // namespace warpscope::fingerprint
