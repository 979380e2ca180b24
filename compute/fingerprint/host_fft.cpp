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

HostFft::HostFft(int points, bool complexLine) : m_points(points), m_complexLine(complexLine) {
    const auto [line, spectrum] = makeBuffers();
    const std::scoped_lock lock(plannerMutex);
    // FFTW_MEASURE would take a second for each new length, and its rounding would vary from run to run.
    m_plan = {
        complexLine
            ? fftwf_plan_dft_1d(points, complexOf(line), complexOf(spectrum), FFTW_FORWARD, FFTW_ESTIMATE)
            : fftwf_plan_dft_r2c_1d(points, line.data<float>(), complexOf(spectrum), FFTW_ESTIMATE),
        destroyPlan};
}

HostFft::Buffers HostFft::makeBuffers() const {
    return {Array(ElementType::Float32, {m_points, m_complexLine ? 2 : 1}),
            Array(ElementType::Float32, {m_complexLine ? m_points : m_points / 2 + 1, 2})};
}

void HostFft::transform(const Buffers& buffers) const {
    if (m_complexLine)
        fftwf_execute_dft(m_plan.get(), complexOf(buffers.line), complexOf(buffers.spectrum));
    else
        fftwf_execute_dft_r2c(m_plan.get(), buffers.line.data<float>(), complexOf(buffers.spectrum));
}

} // namespace warpscope::fingerprint
