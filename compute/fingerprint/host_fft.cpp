#include "compute/fingerprint/host_fft.h"

#include <fftw3.h>

#include <mutex>

namespace warpscope::fingerprint {
namespace {

// FFTW's planner is not thread-safe.
std::mutex plannerMutex;

fftwf_complex* complexOf(const Array& pairs) {
    return reinterpret_cast<fftwf_complex*>(pairs.data<float>());
}

void destroyPlan(fftwf_plan plan) {
    const std::scoped_lock lock(plannerMutex);
    fftwf_destroy_plan(plan);
}

} // namespace

HostFft::HostFft(int points) : m_points(points) {
    const Buffers buffers = makeBuffers();
    const std::scoped_lock lock(plannerMutex);
    // A measured plan would cost a second for each new length, and give other bits from run to run.
    m_plan = {
        fftwf_plan_dft_r2c_1d(points, buffers.line.data<float>(), complexOf(buffers.spectrum), FFTW_ESTIMATE),
        destroyPlan};
}

HostFft::Buffers HostFft::makeBuffers() const {
    return {Array(ElementType::Float32, {m_points}), Array(ElementType::Float32, {m_points / 2 + 1, 2})};
}

void HostFft::transform(const Buffers& buffers) const {
    fftwf_execute_dft_r2c(m_plan.get(), buffers.line.data<float>(), complexOf(buffers.spectrum));
}

} // namespace warpscope::fingerprint
