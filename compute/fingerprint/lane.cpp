#include "compute/fingerprint/lane.h"

#include "compute/core/copy.h"
#include "compute/core/gpu.h"

namespace warpscope::fingerprint {

Lane::Lane(const Layout& frame, const VolumePass& pass)
    : m_uploads(pass.processor == Processor::Gpu ? Stream(Stream::Priority::Background) : Stream()),
      m_input(onGpu() ? allocatePinned(frame) : Array(frame)) {
    const auto addStage = [&](const Workload& workload) {
        return m_stages.emplace_back(workload, workload.variantFor(pass.processor, pass.variant), &m_uploads)
            .outputs()
            .front();
    };
    const Array bscan = addStage(bscanWorkload(m_input, pass.pipeline));
    m_result = downloadOf(pass.layers ? addStage(layersWorkload(bscan, *pass.layers)) : bscan);
    if (pass.voxels)
        m_voxels = downloadOf(addStage(reductionWorkload(bscan, pass.voxels->reduction())));
    // Setting up queued a copy of the input, which must be over before a frame is read into it.
    if (onGpu())
        m_uploads.stream().wait();
}

Lane::Download Lane::downloadOf(const Array& output) const {
    return {output, onGpu() ? allocatePinned(output.layout()) : output};
}

void Lane::process(ProcessedFrame& frame, const std::stop_token& stop) {
    if (onGpu())
        copyAsync(m_input, m_stages.front().inputs().front(), m_uploads.stream());
    for (const Run& stage : m_stages)
        stage.enqueue(stop);
    if (onGpu()) {
        for (const Download* download : {&m_result, &m_voxels}) {
            if (!download->output.isNull())
                copyAsync(download->output, download->host, m_uploads.stream());
        }
        m_uploads.stream().wait();
    }
    frame.result = m_result.host;
    frame.voxels = m_voxels.host;
}

} // namespace warpscope::fingerprint
