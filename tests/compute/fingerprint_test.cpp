#include "compute/fingerprint/fingerprint.h"
#include "compute/fingerprint/simulation.h"

#include "tests/support/arrays.h"

#include <cmath>
#include <complex>
#include <numbers>

namespace warpscope::test {
namespace {

using namespace fingerprint;
using std::numbers::pi;

double interpolateByHand(const std::vector<double>& p, double r, Interpolation interpolation) {
    const int last = static_cast<int>(p.size()) - 1;
    const auto at = [&](int i) { return p[std::clamp(i, 0, last)]; };
    const int i = interpolation == Interpolation::Linear
                      ? std::clamp(static_cast<int>(std::floor(r)), 0, last - 1)
                      : static_cast<int>(std::floor(r));
    const double t = r - i;
    if (interpolation == Interpolation::Linear)
        return p[i] + t * (p[i + 1] - p[i]);
    if (interpolation == Interpolation::Cubic) {
        // Hermite's form, with the slopes of central differences.
        return (2 * t * t * t - 3 * t * t + 1) * at(i) +
               (t * t * t - 2 * t * t + t) * (at(i + 1) - at(i - 1)) / 2 +
               (3 * t * t - 2 * t * t * t) * at(i + 1) + (t * t * t - t * t) * (at(i + 2) - at(i)) / 2;
    }
    const auto sinc = [](double x) { return x == 0 ? 1 : std::sin(pi * x) / (pi * x); };
    double sum = 0;
    double total = 0;
    for (int n = i - 3; n <= i + 4; ++n) {
        sum += at(n) * sinc(r - n) * sinc((r - n) / 4);
        total += sinc(r - n) * sinc((r - n) / 4);
    }
    return sum / total;
}

double backgroundByHand(const Array& frame, const Options& options, std::int64_t line, int x) {
    const auto at = [&](std::int64_t y, int column) {
        return frame.at(y * frame.extent(-1) + options.crop.first + column);
    };
    if (options.background == Background::Given)
        return options.backgroundLine[x];
    double sum = 0;
    int count = 0;
    for (int y = 0; options.background == Background::MeanLine && y < frame.extent(-2); ++y, ++count)
        sum += at(y, x);
    for (int column = std::max(0, x - options.rollingRadius);
         options.background == Background::Rolling &&
         column <= std::min(options.crop.width() - 1, x + options.rollingRadius);
         ++column, ++count)
        sum += at(line, column);
    return count > 0 ? sum / count : 0;
}

// Every line's resampled values, in double.
std::vector<double> resampleByHand(const Array& spectra, const Options& options) {
    std::vector<double> resampled;
    for (std::int64_t number = 0; number < spectra.extent(0); ++number) {
        const Array frame = spectra.slice(number, 1);
        for (std::int64_t line = 0; line < spectra.extent(1); ++line) {
            std::vector<double> p(options.crop.width());
            for (int x = 0; x < options.crop.width(); ++x)
                p[x] = frame.at(line * spectra.extent(2) + options.crop.first + x) -
                       (options.stage == Stage::Bscan ? backgroundByHand(frame, options, line, x) : 0);
            for (const double r : options.table)
                resampled.push_back(interpolateByHand(p, r, options.interpolation));
        }
    }
    return resampled;
}

double windowByHand(Window window, double t) {
    const double hann = std::pow(std::sin(pi * t), 2);
    const double values[] = {1,
                             hann,
                             0.08 + 0.92 * hann,
                             0.36 * hann + 0.64 * hann * hann,
                             std::abs(t - 0.5) < 0.25 ? 1 : std::pow(std::sin(2 * pi * t), 2),
                             std::exp(-12.5 * (t - 0.5) * (t - 0.5))};
    return values[static_cast<int>(window)];
}

std::vector<double> bscanByHand(const Array& spectra, const Options& options) {
    const std::vector<double> resampled = resampleByHand(spectra, options);
    const int points = static_cast<int>(options.table.size());
    std::vector<std::complex<double>> roots(points);
    std::vector<std::complex<double>> weights(points);
    for (int j = 0; j < points; ++j) {
        roots[j] = std::polar(1.0, -2 * pi * j / points);
        weights[j] = windowByHand(options.window, j / (points - 1.0)) *
                     std::polar(1.0, options.dispersion.empty() ? 0 : -options.dispersion[j]);
    }
    std::vector<double> decibels;
    for (std::size_t first = 0; first < resampled.size(); first += points) {
        for (int depth = 0; depth < (options.depths > 0 ? options.depths : points / 2); ++depth) {
            std::complex<double> sum;
            for (int j = 0, turn = 0; j < points; ++j, turn += turn + depth < points ? depth : depth - points)
                sum += resampled[first + j] * weights[j] * roots[turn];
            decibels.push_back(20 * std::log10(std::abs(sum)));
        }
    }
    return decibels;
}

std::pair<Array, Options> randomJob(Dice& dice, int points) {
    const int samples = dice.between(30, std::max(500, points));
    const Array spectra =
        dice.integers({dice.oneIn(2) ? ElementType::UInt16 : ElementType::Float32,
                       {dice.between(1, 2), dice.between(2, points > 1000 ? 3 : 11), samples}},
                      0, 4095);
    Options options{.crop = {dice.between(0, 8), samples - dice.between(0, 8)},
                    .interpolation = static_cast<Interpolation>(dice.between(0, 2)),
                    .background = static_cast<Background>(dice.between(0, 3)),
                    .rollingRadius = dice.between(1, 40),
                    .window = static_cast<Window>(dice.between(0, 5)),
                    .depths = dice.oneIn(3) ? dice.between(1, points / 2) : 0};
    for (int x = 0; x < options.crop.width(); ++x)
        options.backgroundLine.push_back(dice.real(1900, 2200));
    for (int j = 0; j < points; ++j)
        options.table.push_back(dice.real(-0.9, options.crop.width() - 0.1));
    if (dice.oneIn(2))
        std::ranges::sort(options.table);
    return {spectra, options};
}

class FingerprintTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void resamplingIsWithinAThousandthOfDouble() {
        Dice dice(6);
        for (int trial = 0; trial < 60; ++trial) {
            auto [spectra, options] = randomJob(dice, dice.between(8, 1300));
            options.stage = Stage::Resampled;
            const Array expected = arrayOf({spectra.extent(0), spectra.extent(1), std::ssize(options.table)},
                                           resampleByHand(spectra, options));
            QCOMPARE(firstWrongOutcome(spectraWorkload(spectra, options), processor(), {toFloat32(expected)},
                                       options.interpolation == Interpolation::Linear ? 0.001 : 0.003),
                     "");
        }
    }

    void equalLinesGiveEqualBits() {
        Dice dice(7);
        const Array line = dice.integers({ElementType::UInt16, {2048}}, 0, 4095);
        const Array spectra(ElementType::UInt16, {37, 2048});
        for (int y = 0; y < 37; ++y)
            std::ranges::copy(line.values<std::uint16_t>(), spectra.slice(y, 1).data<std::uint16_t>());
        const Options options{{299, 1799}, simulatedCalibration({299, 1799}, 4096), Stage::Resampled};
        for (const Outcome& outcome : everyOutcome(spectraWorkload(spectra, options), processor())) {
            for (int y = 1; y < 37; ++y)
                QCOMPARE(firstDifference(outcome.outputs[0].slice(0, 1), outcome.outputs[0].slice(y, 1)), "");
        }
    }

    void bscansMatchATransformByHand() {
        Dice dice(8);
        // The GPU has a kernel of its own for each of these lengths, with dispersion and without.
        constexpr int fusedLengths[] = {1024, 2048, 4096};
        for (int trial = 0; trial < 84; ++trial) {
            auto [spectra, options] =
                randomJob(dice, trial < 24 ? fusedLengths[trial % 3] : dice.between(8, 200));
            if (trial < 18)
                options.interpolation = trial < 12 ? Interpolation::Linear : Interpolation::Cubic;
            for (std::size_t j = 0; trial % 2 == 1 && j < options.table.size(); ++j)
                options.dispersion.push_back(dice.real(-50, 50));
            const std::vector<double> expected = bscanByHand(spectra, options);
            const double floor = std::ranges::max(expected) - 60;
            for (const Outcome& outcome : everyOutcome(spectraWorkload(spectra, options), processor())) {
                QCOMPARE(outcome.outputs[0].count(), std::ssize(expected));
                for (std::int64_t i = 0; i < std::ssize(expected); ++i)
                    VERIFY_NEAR(std::max(outcome.outputs[0].at(i), floor), std::max(expected[i], floor),
                                0.05);
            }
        }
    }

    void tablesThatDoNotFitAreRefused() {
        QCOMPARE(checkTable({-0.5, 3, 9, 9.5}, 10), 2);
        VERIFY_CONTAINS(refusalOf([] { checkTable({0, 1, 10}, 10); }), "entry 2 is 10");
        VERIFY_CONTAINS(refusalOf([] { checkTable({-1, 1}, 10); }), "entry 0");
        VERIFY_CONTAINS(refusalOf([] { checkTable({0, std::nan("")}, 10); }), "entry 1");
    }
};

const bool registeredFingerprintTest =
    registerSuite<FingerprintTest>("compute/fingerprint", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "fingerprint_test.moc"
