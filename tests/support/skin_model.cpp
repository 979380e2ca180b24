#include "tests/support/skin_model.h"

#include "compute/fingerprint/skin/surfaces.h"
#include "compute/timing/run.h"
#include "tests/support/arrays.h"

#include <complex>
#include <numbers>

namespace warpscope::test {
namespace {

using Echo = std::complex<float>;

double levelOf(const SkinModel& skin, int line) {
    const double across = 2.0 * line / skin.lines - 1;
    if (skin.glass > 0)
        return skin.glassAt(line) + skin.relief + 200 * std::pow(std::max(0.0, across - 0.4), 2);
    return skin.top + skin.tilt * line / skin.lines + skin.curvature * across * across;
}

class Speckle {
public:
    Speckle() : m_values(1 << 18) {
        std::normal_distribution<float> normal(0, 0.5F);
        // Neighbouring depths share an echo, as under any window function.
        Echo last;
        for (Echo& value : m_values) {
            const Echo next{normal(m_random), normal(m_random)};
            value = next + std::exchange(last, next);
        }
    }

    const Echo* line() { return &m_values[m_random() % (m_values.size() - 8192)]; }
    Echo phase() { return std::polar(1.0F, static_cast<float>(m_random() % 6283) / 1000); }

private:
    std::mt19937 m_random{7};
    std::vector<Echo> m_values;
};

void addEchoes(const SkinModel& skin, int frame, int line, Speckle& speckle, Echo* echoes) {
    const auto reflect = [&](double depth, double amplitude, Echo phase) {
        for (int z = std::max(0, static_cast<int>(depth) - 4); z < std::min<double>(skin.depths, depth + 5);
             ++z)
            echoes[z] += phase * static_cast<float>(amplitude * std::exp(-0.5 * (z - depth) * (z - depth)));
    };
    reflect(skin.glassAt(line), skin.glass, speckle.phase());
    reflect(skin.glassAt(line) - 70, 2 * skin.glass, speckle.phase());
    if (line >= skin.endOfSkin)
        return;
    const double gain = 1 + skin.brightening * skin.ridgeAt(frame, line);
    const double surface = skin.surfaceAt(frame, line);
    const double junction = skin.junctionAt(frame, line);
    const Echo* scatterers = speckle.line();
    double dermis = skin.dermis;
    for (int z = static_cast<int>(std::ceil(surface)); z < skin.depths; ++z)
        echoes[z] +=
            scatterers[z] * static_cast<float>(gain * (z < junction ? skin.epidermis : dermis *= 0.983));
    reflect(surface, gain * skin.surface, skin.hasStreaks ? 1 : speckle.phase());
    reflect(junction, gain * skin.sheet, speckle.phase());
}

} // namespace

double SkinModel::ridgeAt(int frame, int line) const {
    return std::cos(2 * std::numbers::pi * std::hypot(line - 0.45 * lines, frame + 0.15 * lines) /
                    ridgePeriod);
}

double SkinModel::glassAt(int line) const {
    return top + 12.0 * line / lines;
}

double SkinModel::surfaceAt(int frame, int line) const {
    return levelOf(*this, line) - relief * ridgeAt(frame, line);
}

double SkinModel::junctionAt(int frame, int line) const {
    return levelOf(*this, line) + thickness - junctionRelief * ridgeAt(frame, line);
}

Array SkinModel::bscans() const {
    Array all(ElementType::Float32, {frames, lines, depths});
    auto* decibels = all.data<float>();
    Speckle speckle;
    for (int frame = 0; frame < frames; ++frame) {
        std::vector<Echo> echoes(static_cast<std::size_t>(lines) * depths);
        std::vector<Echo> mean(depths);
        for (int line = 0; line < lines; ++line) {
            addEchoes(*this, frame, line, speckle, &echoes[line * depths]);
            for (int z = 0; hasStreaks && z < depths; ++z)
                mean[z] += echoes[line * depths + z] / static_cast<float>(lines);
        }
        for (int line = 0; line < lines; ++line) {
            const Echo* noise = speckle.line();
            for (int z = 0; z < depths; ++z)
                *decibels++ = 40 + 10 * std::log10(std::norm(echoes[line * depths + z] - mean[z] + noise[z] +
                                                             (z < 3 ? 100.0F : 0)));
        }
    }
    return all;
}

double SkinModel::agreementOf(const Array& print) const {
    std::vector<double> found;
    std::vector<double> truth;
    for (int i = 0; i < frames * lines; ++i) {
        found.push_back(print.at(i));
        truth.push_back(ridgeAt(i / lines, i % lines));
    }
    return correlation(found, truth);
}

Array findingsOf(const Array& bscans, Processor processor, const fingerprint::LayerOptions& options) {
    const Array findings(ElementType::Float32,
                         {bscans.extent(0), bscans.extent(1), fingerprint::FindingsPerLine});
    for (int frame = 0; frame < bscans.extent(0); ++frame) {
        const Array bscan = bscans.slice(frame, 1).reshaped({bscans.extent(1), bscans.extent(2)});
        std::ranges::copy(compute(layersWorkload(bscan, options), processor).front().values<float>(),
                          findings.slice(frame, 1).data<float>());
    }
    return fingerprint::joinFrames(findings, 0);
}

} // namespace warpscope::test
