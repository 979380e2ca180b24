#include "compute/fingerprint/resampling.h"

#include <array>
#include <cmath>
#include <numbers>

namespace warpscope::fingerprint {
namespace {

using std::numbers::pi;
constexpr int mostTaps = 8;

double kernelAt(Interpolation interpolation, double distance) {
    const double x = std::abs(distance);
    if (interpolation == Interpolation::Cubic)
        return x < 1 ? 1 + x * x * (1.5 * x - 2.5) : x < 2 ? 2 - x * (4 - x * (2.5 - 0.5 * x)) : 0;
    constexpr double lobes = mostTaps / 2.0;
    return x == 0 ? 1 : lobes * std::sin(pi * x) * std::sin(pi * x / lobes) / (pi * pi * x * x);
}

double windowAt(Window window, double t) {
    switch (window) {
    case Window::None:
        break;
    case Window::Hann:
        return 0.5 - 0.5 * std::cos(2 * pi * t);
    case Window::Hamming:
        return 0.54 - 0.46 * std::cos(2 * pi * t);
    case Window::Blackman:
        return 0.42 - 0.5 * std::cos(2 * pi * t) + 0.08 * std::cos(4 * pi * t);
    case Window::Tukey:
        return 0.5 - 0.5 * std::cos(4 * pi * std::min({t, 1 - t, 0.25}));
    case Window::Gauss:
        return std::exp(-0.5 * std::pow((t - 0.5) / 0.2, 2));
    }
    return 1;
}

} // namespace

int tapsOf(Interpolation interpolation) {
    return interpolation == Interpolation::Linear ? 2 : interpolation == Interpolation::Cubic ? 4 : mostTaps;
}

Taps planTaps(const std::vector<double>& table, int width, Interpolation interpolation) {
    const int count = tapsOf(interpolation);
    const std::size_t points = table.size();
    Taps taps{std::vector<std::int32_t>(points), std::vector<float>((count - 1) * points)};
    for (std::size_t j = 0; j < points; ++j) {
        const int leftmost = static_cast<int>(std::floor(table[j])) + 1 - count / 2;
        const int first = taps.first[j] = std::clamp(leftmost, 0, width - count);
        if (interpolation == Interpolation::Linear) {
            taps.shares[j] = static_cast<float>(table[j] - first);
            continue;
        }
        // A tap beyond the line gives its weight to the end sample.
        std::array<double, mostTaps> weights{};
        double total = 0;
        for (int sample = leftmost; sample < leftmost + count; ++sample) {
            const double weight = kernelAt(interpolation, table[j] - sample);
            weights[std::clamp(sample, 0, width - 1) - first] += weight;
            total += weight;
        }
        for (int tap = 1; tap < count; ++tap)
            taps.shares[(tap - 1) * points + j] = static_cast<float>(weights[tap] / total);
    }
    return taps;
}

std::vector<double> windowWeights(Window window, int points) {
    std::vector<double> weights(points);
    for (int j = 0; j < points; ++j)
        weights[j] = windowAt(window, j / (points - 1.0));
    return weights;
}

std::vector<double> resampleLine(const std::vector<double>& cropped, const Options& options) {
    const Taps taps = planTaps(options.table, static_cast<int>(cropped.size()), options.interpolation);
    std::vector<double> line(options.table.size());
    for (std::size_t j = 0; j < line.size(); ++j) {
        const double* samples = cropped.data() + taps.first[j];
        line[j] = samples[0];
        for (int tap = 1; tap < tapsOf(options.interpolation); ++tap)
            line[j] += taps.shares[(tap - 1) * line.size() + j] * (samples[tap] - samples[0]);
    }
    return line;
}

} // namespace warpscope::fingerprint
