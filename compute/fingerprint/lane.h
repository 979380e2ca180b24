#pragma once

#include "compute/fingerprint/volume.h"
#include "compute/timing/run.h"

namespace warpscope::fingerprint {

/// One worker thread's pipeline: the stream, plans and buffers that process one frame at a time.
class Lane {
public:
    Lane(const Layout& frame, const VolumePass& pass);

    const Array& input() const { return m_input; }
    /// Sets the frame's arrays, which are in host memory and last until the next call.
    void process(ProcessedFrame& frame, const std::stop_token& stop);

private:
    /// A stage's output, and where the host reads it.
    struct Download {
        Array output;
        Array host;
    };

    bool onGpu() const { return !m_uploads.stream().isNull(); }
    Download downloadOf(const Array& output) const;

    UploadCache m_uploads;
    Array m_input;
    std::vector<Run> m_stages;
    Download m_result;
    Download m_voxels;
};

} // namespace warpscope::fingerprint
