#include "compute/fingerprint/lane.h"

#include "compute/core/copy.h"
#include "compute/core/gpu.h"

namespace warpscope::fingerprint {

Lane::Lane(const Layout& frame, const VolumePass& pass)
    : m_uploads(pass.processor == Processor::Gpu ? Stream(Stream::Priority::Background) : Stream()),
      m_input(onGpu() ? allocatePinned(frame) : Array(frame)) {
    const auto addStage = [&](const Workload& workload) {
        m_stages.emplace_back(workload, workload.variantFor(pass.processor, pass.variant), &m_uploads);
    };
    addStage(spectraWorkload(m_input, pass.options));
    if (pass.layers)
        addStage(layersWorkload(lastOutput(), *pass.layers));
    m_result = onGpu() ? allocatePinned(lastOutput().layout()) : lastOutput();
    // Setting up queued a copy of the input, which must be over before a frame is read into it.
    if (onGpu())
        m_uploads.stream().wait();
}

const Array& Lane::process(const std::stop_token& stop) {
    if (onGpu())
        copyAsync(m_input, m_stages.front().inputs().front(), m_uploads.stream());
    for (const Run& stage : m_stages)
        stage.enqueue(stop);
    if (onGpu()) {
        copyAsync(lastOutput(), m_result, m_uploads.stream());
        m_uploads.stream().wait();
    }
    return m_result;
}

} // namespace warpscope::fingerprint
