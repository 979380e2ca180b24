#include "compute/fingerprint/mirror.h"

#include "compute/core/error.h"
#include "compute/fingerprint/calibration.h"
#include "compute/fingerprint/host_fft.h"
#include "compute/fingerprint/resampling.h"

#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>

namespace warpscope::fingerprint {
namespace {

using Signal = std::vector<std::complex<float>>;
constexpr int fitOrder = 4;
constexpr int narrowestCrop = 64;

Signal transformed(const HostFft& fft, const Signal& signal, std::size_t points) {
    const HostFft::Buffers buffers = fft.makeBuffers();
    std::ranges::fill(buffers.line.values<float>(), 0);
    std::ranges::copy(signal, reinterpret_cast<std::complex<float>*>(buffers.line.bytes()));
    fft.transform(buffers);
    const auto* spectrum = reinterpret_cast<const std::complex<float>*>(buffers.spectrum.bytes());
    return {spectrum, spectrum + points};
}

// The cropped line, with the given background and the mean subtracted.
std::vector<double> fringeOf(const Array& frame, std::int64_t line, const Options& options) {
    std::vector<double> fringe(options.crop.width());
    for (int x = 0; x < options.crop.width(); ++x)
        fringe[x] = frame.at(line * frame.extent(1) + options.crop.first + x) -
                    (options.background == Background::Given ? options.backgroundLine[x] : 0);
    const double mean = std::reduce(fringe.begin(), fringe.end()) / static_cast<double>(fringe.size());
    for (double& value : fringe)
        value -= mean;
    return fringe;
}

struct Lobe {
    int top = 0;
    /// Where the amplitude first falls to half.
    double left = 0;
    double right = 0;
};

// The source's spectrum makes a peak at depth 0. So the mirror is the peak that rises most above the lowest
// amplitude before it.
Lobe strongestLobe(const std::vector<double>& amplitudes, int stepsPerBin) {
    const int count = static_cast<int>(amplitudes.size());
    int top = count - 1;
    double ground = HUGE_VAL;
    double height = 0;
    for (int i = std::min(3 * stepsPerBin, count - 1); i < count; ++i) {
        // Averaged over two bins, so that a null between the source's side lobes is not the minimum.
        const int from = std::max(0, i - 2 * stepsPerBin);
        ground = std::min(ground, std::reduce(&amplitudes[from], &amplitudes[i] + 1) / (i + 1 - from));
        if (amplitudes[i] - 2 * ground > height) {
            height = amplitudes[i] - 2 * ground;
            top = i;
        }
    }
    const auto edge = [&](int step) {
        int i = top;
        while (i + step >= 0 && i + step < count && amplitudes[i + step] > amplitudes[top] / 2)
            i += step;
        const bool inside = i + step >= 0 && i + step < count && amplitudes[i] > amplitudes[i + step];
        return i +
               (inside ? step * (amplitudes[i] - amplitudes[top] / 2) / (amplitudes[i] - amplitudes[i + step])
                       : 0);
    };
    return {top, edge(-1), edge(1)};
}

// The positive frequencies of a line that is padded to twice its length.
Signal paddedSpectrum(const HostFft& fft, const std::vector<double>& fringe, Window taper) {
    const std::vector<double> weights = windowWeights(taper, static_cast<int>(fringe.size()));
    Signal signal(fringe.size());
    std::ranges::transform(fringe, weights, signal.begin(), [](double value, double weight) {
        return static_cast<float>(value * std::sqrt(weight));
    });
    return transformed(fft, signal, fringe.size());
}

// The half-open range of a padded spectrum that holds the mirror.
std::pair<int, int> mirrorBand(const Signal& spectrum) {
    const int width = static_cast<int>(spectrum.size());
    std::vector<double> amplitudes(width);
    std::ranges::transform(spectrum, amplitudes.begin(),
                           [](std::complex<float> value) { return std::abs(value); });
    const Lobe lobe = strongestLobe(amplitudes, 2);
    const double top = amplitudes[lobe.top];
    std::ranges::nth_element(amplitudes, amplitudes.begin() + width / 2);
    if (top <= 8 * amplitudes[width / 2])
        throw InputError(
            "a recording shows no clear fringe; is it a mirror's, and does the crop cover the light?");
    // An uncalibrated lobe widens with depth, and may dip to half inside itself.
    const double reach = std::max({24.0, 2 * (lobe.right - lobe.left), 0.2 * lobe.top});
    return {static_cast<int>(std::max(lobe.left - reach, 0.4 * lobe.left)),
            static_cast<int>(std::min<double>(lobe.right + reach, width))};
}

// The power of the frequencies from `first` to `end` near each sample.
std::vector<double> localPower(const HostFft& fft, const Signal& spectrum, int first, int end) {
    const int width = static_cast<int>(spectrum.size());
    Signal band(width);
    for (int k = first; k < end; ++k)
        band[k] = std::conj(spectrum[k]);
    const Signal fringe = transformed(fft, band, width);
    std::vector<double> sums(width + 1);
    for (int x = 0; x < width; ++x)
        sums[x + 1] = sums[x] + std::norm(fringe[x]);
    const int radius = std::max(4, width / 64);
    std::vector<double> power(width);
    for (int x = 0; x < width; ++x) {
        const int from = std::max(0, x - radius);
        const int to = std::min(width, x + radius + 1);
        power[x] = (sums[to] - sums[from]) / (to - from);
    }
    return power;
}

// For each sample, whether the fringe is bright and stands above the noise there.
std::vector<bool> clearSamples(const Array& frame, Crop crop) {
    constexpr double leastPower = 0.01;
    const int width = crop.width();
    const HostFft fft(2 * width, true);
    const std::vector<double> fringe = fringeOf(frame, frame.extent(0) / 2, {crop});
    const auto [first, end] = mirrorBand(paddedSpectrum(fft, fringe, Window::Tukey));
    const Signal spectrum = paddedSpectrum(fft, fringe, Window::None);
    const std::vector<double> power = localPower(fft, spectrum, first, end);
    std::vector<double> shares = localPower(fft, spectrum, first, width);
    std::ranges::transform(power, shares, shares.begin(),
                           [](double own, double all) { return own < all ? own / all : 1; });
    const double leastShare = std::ranges::max(shares) / 2;
    double brightest = 0;
    for (int x = 0; x < width; ++x)
        brightest = std::max(brightest, shares[x] >= leastShare ? power[x] : 0);
    std::vector<bool> isClear(width);
    for (int x = 0; x < width; ++x)
        isClear[x] = shares[x] >= leastShare && power[x] >= leastPower * brightest;
    return isClear;
}

// The fringe's analytic signal (Hilbert transform): the inverse FFT of the mirror's lobe alone. The lines are
// aligned in phase and summed, with low weights for those that differ from the middle line.
Signal analyticFringe(const Array& frame, const Options& options) {
    constexpr std::int64_t mostLines = 256;
    const int width = options.crop.width();
    const int padded = 2 * width;
    const HostFft fft(padded, true);
    const auto spectrumOf = [&](std::int64_t line) {
        return paddedSpectrum(fft, fringeOf(frame, line, options), Window::Tukey);
    };
    const Signal middle = spectrumOf(frame.extent(0) / 2);
    const auto [first, end] = mirrorBand(middle);

    Signal sum(padded);
    const std::int64_t lines = std::min(mostLines, frame.extent(0));
    for (std::int64_t i = 0; i < lines; ++i) {
        const Signal spectrum = spectrumOf(i * frame.extent(0) / lines);
        std::complex<double> overlap;
        double energy = 0;
        double middleEnergy = 0;
        for (int k = first; k < end; ++k) {
            overlap += std::complex<double>(middle[k]) * std::conj(std::complex<double>(spectrum[k]));
            energy += std::norm(std::complex<double>(spectrum[k]));
            middleEnergy += std::norm(std::complex<double>(middle[k]));
        }
        const double likeness = energy > 0 ? std::norm(overlap) / (energy * middleEnergy) : 0;
        const std::complex<float> turn(std::polar(std::pow(likeness, 8), std::arg(overlap)));
        // Conjugated before and after, the forward transform is the inverse one.
        for (int k = first; k < end; ++k)
            sum[k] += std::conj(turn * spectrum[k]);
    }
    Signal fringe = transformed(fft, sum, width);
    for (std::complex<float>& value : fringe)
        value = std::conj(value);
    return fringe;
}

// Phase unwrapping. Each step is relative to the fringe's mean frequency, so that it works at any depth.
std::vector<double> unwrappedPhase(const Signal& fringe) {
    std::vector<std::complex<double>> steps(fringe.size());
    for (std::size_t x = 1; x < fringe.size(); ++x)
        steps[x] = std::complex<double>(fringe[x]) * std::conj(std::complex<double>(fringe[x - 1]));
    const std::complex<double> usual = std::reduce(steps.begin(), steps.end());
    std::vector<double> phase(fringe.size());
    for (std::size_t x = 1; x < fringe.size(); ++x)
        phase[x] = phase[x - 1] + std::arg(usual) + std::arg(steps[x] * std::conj(usual));
    return phase;
}

} // namespace

Peak measurePeak(const Array& frame, int line, const Options& options) {
    const std::vector<double> fringe = resampleLine(fringeOf(frame, line, options), options);
    const int points = static_cast<int>(fringe.size());
    const std::vector<double> window = windowWeights(options.window, points);
    Signal signal(points);
    for (int j = 0; j < points; ++j)
        signal[j] =
            fringe[j] * window[j] * std::polar(1.0, options.dispersion.empty() ? 0 : -options.dispersion[j]);

    std::vector<double> amplitudes;
    for (const std::complex<float> value : transformed(HostFft(profileStepsPerBin * points, true), signal,
                                                       profileStepsPerBin * options.measuredDepths()))
        amplitudes.push_back(std::abs(value));
    const Lobe lobe = strongestLobe(amplitudes, profileStepsPerBin);
    Peak peak{1.0 * lobe.top / profileStepsPerBin, (lobe.right - lobe.left) / profileStepsPerBin};
    for (const double amplitude : amplitudes)
        peak.profileDecibels.push_back(20 * std::log10(amplitude));
    const auto powerBetween = [&](double first, double end) {
        const auto at = [&](double place) {
            return amplitudes.begin() +
                   static_cast<std::ptrdiff_t>(std::clamp<double>(place, 0, std::ssize(amplitudes)));
        };
        return std::inner_product(at(first), at(end), at(first), 0.0);
    };
    const double reach = 2 * (lobe.right - lobe.left);
    peak.standsAlone = powerBetween(lobe.top - reach, lobe.top + reach) >
                       0.7 * powerBetween(std::min(lobe.top / 2.0, lobe.top - reach), HUGE_VAL);
    const auto median = amplitudes.begin() + std::ssize(amplitudes) / 2;
    std::ranges::nth_element(amplitudes, median);
    peak.signalToNoiseDecibels = peak.profileDecibels[lobe.top] - 20 * std::log10(*median);
    return peak;
}

Crop cropWithFringes(const Array& first, const Array& second, Crop within) {
    const int width = within.width();
    if (width < narrowestCrop)
        return within;
    const std::vector<bool> isClear[] = {clearSamples(first, within), clearSamples(second, within)};
    // The longest run. Short gaps are dips in the source's spectrum, and at the ends they come from the FFT.
    const int longestGap = width / 32;
    Crop best{0, 0};
    Crop run{0, 0};
    for (int x = 0; x < width; ++x) {
        if (!isClear[0][x] || !isClear[1][x])
            continue;
        run = {x - run.end > longestGap ? x : run.first, x + 1};
        best = run.width() > best.width() ? run : best;
    }
    if (best.width() < std::max(narrowestCrop, width / 8))
        return within;
    return {within.first + best.first, width - best.end > longestGap ? within.first + best.end : within.end};
}

MirrorCalibration calibrateFromMirrors(const Array& first, const Array& second, const Options& options,
                                       bool oppositeSides) {
    const int width = options.crop.width();
    if (width < narrowestCrop)
        throw InputError("calibrating needs a crop of at least 64 samples");
    const Signal fringes[] = {analyticFringe(first, options), analyticFringe(second, options)};
    const std::vector<double> phases[] = {unwrappedPhase(fringes[0]), unwrappedPhase(fringes[1])};
    std::vector<double> weights(width);
    std::vector<double> wavenumbers(width);
    for (int x = 0; x < width; ++x) {
        weights[x] = 1.0 * std::abs(fringes[0][x]) * std::abs(fringes[1][x]);
        wavenumbers[x] = phases[1][x] + (oppositeSides ? phases[0][x] : -phases[0][x]);
    }
    wavenumbers = fittedCurve(wavenumbers, weights, fitOrder);
    const double binsApart = std::abs(wavenumbers.back() - wavenumbers.front()) / (2 * std::numbers::pi);
    if (binsApart < 4 || !std::isfinite(binsApart))
        throw InputError(
            "the two mirrors lie less than 4 bins apart; record them at clearly different depths");
    if (firstReversal(wavenumbers) >= 0)
        throw InputError("the two phases give no steady wavenumber axis; crop to where there is light, move "
                         "the mirrors further apart, or say that they lie on opposite sides of zero delay");

    MirrorCalibration calibration{indexTableFromPositions(wavenumbers, width)};
    const Options resampling{.table = calibration.table};
    const std::vector<double> phase = resampleLine(phases[0], resampling);
    weights = resampleLine(weights, resampling);
    calibration.dispersion = fittedCurve(phase, weights, fitOrder);
    std::ranges::transform(calibration.dispersion, fittedCurve(phase, weights, 1),
                           calibration.dispersion.begin(), std::minus());
    return calibration;
}

} // namespace warpscope::fingerprint
