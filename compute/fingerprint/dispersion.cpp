#include "compute/fingerprint/dispersion.h"

#include "compute/core/error.h"
#include "compute/core/parallel.h"
#include "compute/fingerprint/host_fft.h"
#include "compute/fingerprint/resampling.h"
#include "compute/timing/run.h"

#include <cmath>
#include <complex>

namespace warpscope::fingerprint {
namespace {

constexpr std::int64_t linesJudged = 24;
constexpr double widestQuadratic = 256;

class SharpnessMetric {
public:
    SharpnessMetric(const Array& frame, const Options& options, const std::stop_token& stop)
        : m_options(options), m_points(static_cast<int>(options.table.size())),
          m_window(windowWeights(options.window, m_points)), m_fft(m_points, true) {
        Options resampling = options;
        resampling.stage = Stage::Resampled;
        const Array lines = compute(spectraWorkload(frame, resampling), Processor::Cpu, stop).front();
        const std::int64_t count = lines.extent(0);
        std::vector<double> background(m_points);
        if (options.background == Background::Given)
            background = resampleLine(options.backgroundLine, options);
        const auto* values = lines.data<float>();
        for (std::int64_t i = 0; options.background == Background::MeanLine && count > 1 && i < lines.count();
             ++i)
            background[i % m_points] += values[i] / static_cast<double>(count);
        const std::int64_t judged = std::min(linesJudged, count);
        for (std::int64_t i = 0; i < judged; ++i) {
            std::vector<float>& fringe = m_fringes.emplace_back(m_points);
            for (int j = 0; j < m_points; ++j)
                fringe[j] = static_cast<float>(values[(2 * i + 1) * count / (2 * judged) * m_points + j] -
                                               background[j]);
            removeSlowPart(fringe);
        }
    }

    double operator()(const DispersionTerms& terms) const {
        Options options = m_options;
        addDispersion(options, terms);
        std::vector<std::complex<float>> weights(m_points);
        for (int j = 0; j < m_points; ++j)
            weights[j] = std::polar(static_cast<float>(std::max(m_window[j], 0.0)),
                                    static_cast<float>(-options.dispersion[j]));
        const HostFft::Buffers buffers = m_fft.makeBuffers();
        const auto* spectrum = reinterpret_cast<const std::complex<float>*>(buffers.spectrum.bytes());
        double sum = 0;
        double squares = 0;
        for (const std::vector<float>& fringe : m_fringes) {
            std::ranges::transform(fringe, weights,
                                   reinterpret_cast<std::complex<float>*>(buffers.line.bytes()),
                                   std::multiplies());
            m_fft.transform(buffers);
            for (int depth = nearestDepth(); depth < options.measuredDepths(); ++depth) {
                const double power = std::norm(std::complex<double>(spectrum[depth]));
                sum += power;
                squares += power * power;
            }
        }
        return sum > 0 ? squares / (sum * sum) : 0;
    }

private:
    int nearestDepth() const { return m_options.measuredDepths() / 50; }

    // A high-pass filter. The remains of the source's spectrum are sharpest without compensation, and would
    // dominate the metric.
    void removeSlowPart(std::vector<float>& fringe) const {
        const HostFft::Buffers buffers = m_fft.makeBuffers();
        auto* line = reinterpret_cast<std::complex<float>*>(buffers.line.bytes());
        const auto* spectrum = reinterpret_cast<const std::complex<float>*>(buffers.spectrum.bytes());
        std::ranges::copy(fringe, line);
        m_fft.transform(buffers);
        for (int k = 0; k < m_points; ++k)
            line[k] = std::min(k, m_points - k) <= nearestDepth() ? 0 : std::conj(spectrum[k]);
        m_fft.transform(buffers);
        for (int j = 0; j < m_points; ++j)
            fringe[j] = spectrum[j].real() / static_cast<float>(m_points);
    }

    Options m_options;
    int m_points;
    std::vector<double> m_window;
    HostFft m_fft;
    std::vector<std::vector<float>> m_fringes;
};

// Returns the first of equally sharp candidates.
DispersionTerms sharpestOf(const std::vector<DispersionTerms>& candidates, const SharpnessMetric& metric,
                           const std::stop_token& stop) {
    std::vector<double> scores(candidates.size());
    parallelFor(std::ssize(candidates), 1, [&](std::int64_t first, std::int64_t last) {
        for (std::int64_t i = first; i < last; ++i) {
            throwIfCancelled(stop);
            scores[i] = metric(candidates[i]);
        }
    });
    return candidates[std::ranges::max_element(scores) - scores.begin()];
}

} // namespace

void addDispersion(Options& options, const DispersionTerms& terms) {
    const int points = static_cast<int>(options.table.size());
    options.dispersion.resize(points);
    for (int j = 0; j < points; ++j) {
        const double u = 2.0 * j / (points - 1) - 1;
        options.dispersion[j] += u * u * (terms.quadratic + u * terms.cubic);
    }
}

DispersionTerms tuneDispersion(const Array& frame, const Options& options, const std::stop_token& stop) {
    const SharpnessMetric metric(frame, options, stop);
    DispersionTerms best;
    const auto tryAround = [&](const DispersionTerms& step, int quadraticSteps, int cubicSteps) {
        std::vector<DispersionTerms> candidates{best};
        for (int q = -quadraticSteps; q <= quadraticSteps; ++q) {
            for (int c = -cubicSteps; c <= cubicSteps; ++c)
                candidates.push_back({best.quadratic + q * step.quadratic, best.cubic + c * step.cubic});
        }
        best = sharpestOf(candidates, metric, stop);
    };
    // A coarse-to-fine grid search: each term over its whole range, and then both in ever finer steps.
    tryAround({4, 0}, static_cast<int>(widestQuadratic / 4), 0);
    tryAround({0, 6}, 0, 16);
    for (int halvings = 0; halvings < 4; ++halvings)
        tryAround({2.0 / (1 << halvings), 4.0 / (1 << halvings)}, 2, 2);
    return best;
}

} // namespace warpscope::fingerprint
