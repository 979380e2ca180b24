#include "compute/fingerprint/calibration.h"
#include "compute/fingerprint/dispersion.h"
#include "compute/fingerprint/mirror.h"
#include "compute/fingerprint/simulation.h"
#include "tests/support/arrays.h"

#include <cmath>
#include <numbers>

namespace warpscope::test {
namespace {

using namespace fingerprint;

constexpr int mirrorSamples = 1000;

double bentWavenumber(double pixel) {
    const double t = pixel / (mirrorSamples - 1);
    return t + 0.12 * t * (1 - t) * (1 + t);
}

// A negative depth lies across zero delay. Each line has a phase of its own.
Array mirrorAt(double depth, double dispersion, unsigned seed) {
    Dice dice(seed);
    Array frame(ElementType::Float32, {9, mirrorSamples});
    for (int line = 0; line < 9; ++line) {
        const double phase = dice.real(0, 7);
        for (int x = 0; x < mirrorSamples; ++x) {
            const double u = 2 * bentWavenumber(x) - 1;
            const double fringe = std::cos(std::numbers::pi * depth * u + dispersion * u * u + phase);
            frame.data<float>()[line * mirrorSamples + x] =
                static_cast<float>(2000 * std::exp(-u * u / 4) * (1 + 0.2 * fringe) + dice.real(-20, 20));
        }
    }
    return frame;
}

Options straight() {
    return {{0, mirrorSamples}, evenlySpaced(0, mirrorSamples - 1, mirrorSamples)};
}

class CalibrationTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void positionsAreInverted() {
        QCOMPARE(indexTableFromPositions({0, 1, 5}, 6), (std::vector{0.0, 1.0, 1.25, 1.5, 1.75, 2.0}));
        QCOMPARE(indexTableFromPositions({8, 4, 0}, 3), (std::vector{0.0, 1.0, 2.0}));
        VERIFY_CONTAINS(refusalOf([] { indexTableFromPositions({0, 2, 1, 3}, 4); }), "entry 2");
    }

    void curvesAreStretchedAndEvaluated() {
        QCOMPARE(stretched({0, 2, 8}, 5), (std::vector{0.0, 1.0, 2.0, 5.0, 8.0}));
        QCOMPARE(polynomialCurve({1, 2, 4, 8}, 3), (std::vector{1.0, 4.0, 15.0}));
        QCOMPARE(departureFromLine({0, 3, 4}), (std::vector{0.0, 1.0, 0.0}));
    }

    void aFitIgnoresWhatHasNoWeight() {
        const std::vector<double> truth = polynomialCurve({3, -1, 7, 2}, 50);
        std::vector<double> values = truth;
        std::vector<double> weights(50, 1);
        values[10] = 1000;
        weights[10] = 0;
        QCOMPARE(firstDifference(Array::from(truth), Array::from(fittedCurve(values, weights, 3)), 1e-9), "");
    }

    void twoMirrorsSharpenAThird() {
        for (const bool opposite : {false, true}) {
            const MirrorCalibration derived = calibrateFromMirrors(
                mirrorAt(70, 15, 1), mirrorAt(opposite ? -110 : 210, 15, 2), straight(), opposite);
            for (int j = 0; j < mirrorSamples; ++j)
                VERIFY_NEAR(bentWavenumber(derived.table[j]), j / (mirrorSamples - 1.0), 1e-3);
            const Array third = mirrorAt(150, 15, 3);
            QVERIFY(measurePeak(third, 4, straight()).width > 8);
            const Peak peak = measurePeak(
                third, 4,
                {.crop = {0, mirrorSamples}, .table = derived.table, .dispersion = derived.dispersion});
            QVERIFY(peak.standsAlone);
            VERIFY_NEAR(peak.depth, 150, 0.6);
            VERIFY_NEAR(peak.width, 2.05, 0.06);
            // 200 counts at each of the window's 500, against noise of 11.5 counts in each of its 375 squared
            // weights.
            VERIFY_NEAR(peak.signalToNoiseDecibels, 52, 3);
        }
    }

    void uselessMirrorsAreRefused() {
        VERIFY_CONTAINS(refusalOf([] {
                            calibrateFromMirrors(mirrorAt(70, 0, 1), mirrorAt(71, 0, 2), straight(), false);
                        }),
                        "less than 4 bins apart");
        const Array noise = Dice(1).integers({ElementType::UInt16, {4, mirrorSamples}}, 0, 4095);
        VERIFY_CONTAINS(
            refusalOf([&] { calibrateFromMirrors(mirrorAt(70, 0, 1), noise, straight(), false); }),
            "no clear fringe");
    }

    void skinIsNotTakenForAMirror() {
        QVERIFY(!measurePeak(Fingertip{.frames = 1}.scan().reshaped({160, simulatedSamples}), 80,
                             {{299, 1799}, simulatedCalibration({299, 1799}, 2048)})
                     .standsAlone);
    }

    void tuningFindsTheSimulatedDispersion() {
        const Crop crop{299, 1799};
        Options options{crop, simulatedCalibration(crop, 2048)};
        addDispersion(options, tuneDispersion(Fingertip{.frames = 1}.scan().reshaped({160, simulatedSamples}),
                                              options));
        // A straight line in the phase only moves the picture.
        std::vector<double> error = simulatedDispersion(crop, 2048);
        std::ranges::transform(error, options.dispersion, error.begin(), std::minus());
        const std::vector<double> line = fittedCurve(error, std::vector<double>(2048, 1), 1);
        for (int j = 200; j < 1848; ++j)
            VERIFY_NEAR(error[j], line[j], 0.7);
    }
};

const bool registeredCalibrationTest = registerSuite<CalibrationTest>("compute/calibration");

} // namespace
} // namespace warpscope::test

#include "calibration_test.moc"
