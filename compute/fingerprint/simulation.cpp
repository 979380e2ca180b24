#include "compute/fingerprint/simulation.h"

#include "compute/core/parallel.h"
#include "compute/fingerprint/host_fft.h"
#include "compute/fingerprint/pipeline.h"

#include <numbers>
#include <random>

namespace warpscope::fingerprint {
namespace {

using std::numbers::pi;

// Depths are in fringes across the whole detector; scatterers lie on a finer grid than that.
constexpr int scatterersPerFringe = 4;
constexpr int transformPoints = 32768;
constexpr int deepestFringe = 900;
constexpr double ridgesAcross = 11;

// The detector is even in wavelength, not in wavenumber: k runs from 0 to 1 along this parabola.
constexpr double bow = 0.14;

double wavenumberAt(double pixel) {
    const double t = pixel / (simulatedSamples - 1);
    return t + bow * t * (1 - t);
}

double pixelAt(double wavenumber) {
    const double t = (1 + bow - std::sqrt((1 + bow) * (1 + bow) - 4 * bow * wavenumber)) / (2 * bow);
    return t * (simulatedSamples - 1);
}

double bell(double distance, double width) {
    return std::exp(-0.5 * distance * distance / (width * width));
}

/// The skin under one line.
struct Column {
    double surface;
    double junction;
    /// Ridges from the nearest crest, −½ to ½.
    double offCrest;
    bool hasDuct;

    explicit Column(double across) {
        const double ridge = ridgesAcross * across + 0.25 * std::sin(5 * across);
        const double dome = 130 + 520 * (across - 0.5) * (across - 0.5);
        offCrest = ridge - std::round(ridge);
        surface = dome - 11 * std::cos(2 * pi * ridge);
        junction = dome + 175 - 24 * std::cos(2 * pi * ridge) + 7 * std::cos(4 * pi * ridge);
        hasDuct = std::lround(ridge) % 3 != 0;
    }

    double reflectivity(double depth) const {
        const double below = depth - surface;
        double amplitude = 9 * bell(below, 2.2);
        if (below < 0)
            return amplitude;
        const double intoDermis = depth - junction;
        amplitude += 0.75 * std::exp(-below / 45) + 0.22 * (intoDermis < 0);
        amplitude += intoDermis < 0 ? 2.1 * bell(intoDermis, 5) : 2.1 * std::exp(-intoDermis / 70);
        if (hasDuct && intoDermis < 0)
            amplitude += 2.6 * bell(offCrest - 0.05 * std::sin(below / 4.5), 0.022);
        return amplitude;
    }
};

double acrossOf(int line, int lines) {
    return (line + 0.5) / lines;
}

void simulateLine(const Column& column, std::mt19937& random, const HostFft& fft,
                  const HostFft::Buffers& buffers, std::uint16_t* counts) {
    std::normal_distribution<float> gaussian;
    const std::span<float> scatterers = buffers.line.values<float>();
    std::ranges::fill(scatterers, 0);
    for (int i = 0; i < deepestFringe * scatterersPerFringe; ++i)
        scatterers[i] =
            gaussian(random) * static_cast<float>(column.reflectivity(1.0 * i / scatterersPerFringe));
    // The real part of the transform is the sum of every scatterer's fringe, on an even grid of wavenumbers.
    fft.transform(buffers);
    const auto* fringes = buffers.spectrum.data<float>();
    constexpr double binsAcrossDetector = 1.0 * transformPoints / scatterersPerFringe;
    for (int pixel = 0; pixel < simulatedSamples; ++pixel) {
        const double position = (0.5 + wavenumberAt(pixel)) * binsAcrossDetector;
        const int bin = static_cast<int>(position);
        const double fringe =
            interpolate(fringes[2 * bin], fringes[2 * bin + 2], static_cast<float>(position - bin));
        const double source = 2300 * bell(pixel - 1040, 400) * (1 + 0.025 * std::sin(pixel / 37.0));
        const double light = 120 + source * (1 + 0.0042 * fringe);
        const double noisy = light + 0.17 * std::sqrt(std::max(light, 0.0)) * gaussian(random);
        counts[pixel] = static_cast<std::uint16_t>(std::clamp(std::round(noisy), 0.0, 4095.0));
    }
}

} // namespace

Array simulateCrossSection(int lines, unsigned seed) {
    Array frame(ElementType::UInt16, {lines, simulatedSamples});
    const HostFft fft(transformPoints);
    parallelFor(lines, 8, [&](std::int64_t first, std::int64_t last) {
        const HostFft::Buffers buffers = fft.makeBuffers();
        for (int line = static_cast<int>(first); line < last; ++line) {
            std::seed_seq lineSeed{seed, static_cast<unsigned>(line)};
            std::mt19937 random(lineSeed);
            simulateLine(Column(acrossOf(line, lines)), random, fft, buffers,
                         frame.data<std::uint16_t>() + std::int64_t{line} * simulatedSamples);
        }
    });
    return frame;
}

std::vector<double> simulatedCalibration(Crop crop, int points) {
    const double first = wavenumberAt(crop.first);
    const double last = wavenumberAt(crop.end - 1);
    std::vector<double> table(points);
    for (int j = 0; j < points; ++j) {
        const double position = pixelAt(std::lerp(first, last, j / (points - 1.0))) - crop.first;
        table[j] = std::max(0.0, std::min(position, crop.width() - 1.0));
    }
    return table;
}

double simulatedSurfaceDepth(int line, int lines, Crop crop) {
    return Column(acrossOf(line, lines)).surface * (wavenumberAt(crop.end - 1) - wavenumberAt(crop.first));
}

} // namespace warpscope::fingerprint
