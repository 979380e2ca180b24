#include "compute/fingerprint/fingerprint.h"
#include "compute/fingerprint/simulation.h"
#include "compute/timing/run.h"
#include "tests/support/arrays.h"

#include <cmath>
#include <complex>
#include <numbers>

namespace warpscope::test {
namespace {

using namespace fingerprint;
using std::numbers::pi;

// Every line's resampled values, in double, with its frame's mean line taken away if asked.
std::vector<double> resampleByHand(const Array& spectra, const Options& options, bool subtractMean) {
    const std::int64_t lines = spectra.extent(1);
    const std::int64_t samples = spectra.extent(2);
    std::vector<double> resampled;
    for (std::int64_t frame = 0; frame < spectra.extent(0); ++frame) {
        std::vector<double> mean(samples);
        for (std::int64_t i = 0; subtractMean && i < lines * samples; ++i)
            mean[i % samples] += spectra.at(frame * lines * samples + i) / static_cast<double>(lines);
        for (std::int64_t line = frame * lines; line < (frame + 1) * lines; ++line) {
            const auto p = [&](int i) {
                return spectra.at(line * samples + options.crop.first + i) - mean[options.crop.first + i];
            };
            for (const double r : options.table) {
                const int i = std::clamp(static_cast<int>(std::floor(r)), 0, options.crop.width() - 2);
                resampled.push_back(p(i) + (r - i) * (p(i + 1) - p(i)));
            }
        }
    }
    return resampled;
}

std::vector<double> bscanByHand(const Array& spectra, const Options& options) {
    const std::vector<double> resampled =
        resampleByHand(spectra, options, options.background == Background::MeanLine);
    const int points = static_cast<int>(options.table.size());
    std::vector<double> decibels;
    for (std::size_t first = 0; first < resampled.size(); first += points) {
        for (int depth = 0; depth < points / 2; ++depth) {
            std::complex<double> sum;
            for (int j = 0; j < points; ++j) {
                const double weight =
                    options.window == Window::Hann ? std::pow(std::sin(pi * j / (points - 1)), 2) : 1;
                sum += resampled[first + j] * weight * std::polar(1.0, -2 * pi * j * depth / points);
            }
            decibels.push_back(20 * std::log10(std::abs(sum)));
        }
    }
    return decibels;
}

std::pair<Array, Options> randomJob(Dice& dice, int mostPoints) {
    const int samples = dice.between(20, 500);
    const Array spectra = dice.integers({dice.oneIn(2) ? ElementType::UInt16 : ElementType::Float32,
                                         {dice.between(1, 2), dice.between(2, 11), samples}},
                                        0, 4095);
    Options options{{dice.between(0, 8), samples - dice.between(0, 8)}};
    options.table.resize(dice.between(8, mostPoints));
    for (double& position : options.table)
        position = dice.real(-0.9, options.crop.width() - 0.1);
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
            auto [spectra, options] = randomJob(dice, 1300);
            options.stage = Stage::Resampled;
            const Array expected = arrayOf({spectra.extent(0), spectra.extent(1), std::ssize(options.table)},
                                           resampleByHand(spectra, options, false));
            QCOMPARE(firstWrongOutcome(spectraWorkload(spectra, options), processor(), {toFloat32(expected)},
                                       0.001),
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
        for (int trial = 0; trial < 25; ++trial) {
            auto [spectra, options] = randomJob(dice, 200);
            options.background = dice.oneIn(2) ? Background::MeanLine : Background::None;
            options.window = dice.oneIn(2) ? Window::Hann : Window::None;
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

    void theSimulatedSurfaceIsWhereItWasPut() {
        const Crop crop{299, 1799};
        const Array bscan =
            compute(spectraWorkload(simulateCrossSection(100, 5), {crop, simulatedCalibration(crop, 4096)}),
                    processor())
                .front();
        int found = 0;
        for (int line = 0; line < 100; ++line) {
            const auto depths = bscan.slice(line, 1).values<float>().subspan(20);
            found += std::abs(20 + (std::ranges::max_element(depths) - depths.begin()) -
                              simulatedSurfaceDepth(line, 100, crop)) < 5;
        }
        QVERIFY2(found >= 90, qPrintable(QString::number(found)));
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
