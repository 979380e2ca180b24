#include "compute/core/error.h"
#include "compute/fingerprint/simulation.h"
#include "compute/fingerprint/skin/surfaces.h"
#include "compute/fingerprint/streamed.h"
#include "compute/fingerprint/volume.h"
#include "compute/timing/run.h"
#include "tests/support/arrays.h"
#include "tests/support/skin_model.h"

#include <atomic>
#include <cmath>

namespace warpscope::test {
namespace {

using namespace fingerprint;

Options scannerOptions() {
    const Crop crop{299, 1799};
    return {.crop = crop,
            .table = simulatedCalibration(crop, 2048),
            .dispersion = simulatedDispersion(crop, 2048),
            .depths = 750};
}

class PrintsTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void printsFollowTheTrueRidges_data() {
        QTest::addColumn<unsigned>("seed");
        QTest::addColumn<double>("noise");
        QTest::addColumn<bool>("coverGlass");
        QTest::addColumn<double>("glossyTilt");
        unsigned seed = 10;
        for (const bool coverGlass : {false, true}) {
            for (const double noise : {0.3, 1.0, 2.0})
                QTest::addRow("noise %g%s", noise, coverGlass ? ", on glass" : "")
                    << ++seed << noise << coverGlass << 0.0;
        }
        QTest::newRow("tilted, with a thin surface and streaks") << ++seed << 1.0 << false << 270.0;
    }

    void printsFollowTheTrueRidges() {
        QFETCH(unsigned, seed);
        QFETCH(double, noise);
        QFETCH(bool, coverGlass);
        QFETCH(double, glossyTilt);
        const Fingertip finger{.seed = seed,
                               .noise = noise,
                               .coverGlass = coverGlass,
                               .tilt = glossyTilt,
                               .isGlossy = glossyTilt > 0};
        const std::vector<Array> prints = compute(
            streamedPrintsWorkload(Volume::of(finger.scan()), {scannerOptions()}, {}, {}), processor());
        const auto agreement = [&](const Array& print, double leastWear, double mostWear) {
            std::vector<double> found;
            std::vector<double> truth;
            for (int i = 0; i < print.count(); i += 3) {
                if (const Fingertip::Truth place = finger.truthAt(i / finger.lines, i % finger.lines);
                    place.wear >= leastWear && place.wear <= mostWear) {
                    found.push_back(print.at(i));
                    truth.push_back(place.ridge);
                }
            }
            return correlation(found, truth);
        };
        const double surface = agreement(prints[0], 0, 0);
        const double internal = agreement(prints[1], 0, 1);
        const double internalWhereWorn = agreement(prints[1], 1, 1);
        qInfo("surface %.3f, internal %.3f, and in the worn patch %.3f", surface, internal,
              internalWhereWorn);
        QVERIFY(surface >= 0.9 && internal >= 0.9 && internalWhereWorn >= 0.9);
        QVERIFY(agreement(prints[0], 1, 1) < 0.7);
    }

    void layersAndPoresAreWhereTheyWerePut() {
        const Fingertip finger{.frames = 40, .seed = 3};
        const Array findings = findingsOf(
            compute(spectraWorkload(finger.scan(), scannerOptions()), processor()).front(), processor());
        const Array pores = developPrint(findings, Print::Pores, {});
        const double scale = simulatedBinsPerFringe(scannerOptions().crop);
        std::vector<double> ducts;
        int close = 0;
        for (int i = 0; i < pores.count(); ++i) {
            const Fingertip::Truth truth = finger.truthAt(i / finger.lines, i % finger.lines);
            ducts.push_back(truth.duct);
            close += std::abs(findings.at(i * FindingsPerLine + SurfaceDepth) - scale * truth.surface) <= 3 &&
                     std::abs(findings.at(i * FindingsPerLine + JunctionDepth) - scale * truth.junction) <= 5;
        }
        QVERIFY2(close > 0.9 * pores.count(), qPrintable(QString::number(close)));
        QVERIFY(correlation({pores.data<float>(), pores.data<float>() + pores.count()}, ducts) > 0.8);
    }

    // On the GPU, a lane's later frames take another route than its first.
    void aStreamFindsTheSameLayersAsSingleFrames() {
        const Array bscans = SkinModel{.frames = 9, .lines = 77, .glass = 40}.bscans();
        const Array findings(ElementType::Float32, {9, 77, FindingsPerLine});
        const auto keep = [&](const ProcessedFrame& frame) {
            std::ranges::copy(frame.result.values<float>(), findings.slice(frame.number, 1).data<float>());
        };
        streamFrames(Volume::of(bscans), {0, 1, 2, 3, 4, 5, 6, 7, 8},
                     {.layers = LayerOptions(), .processor = processor(), .mostLanes = 2, .take = keep});
        QCOMPARE(firstDifference(findingsOf(bscans, Processor::Cpu), joinFrames(findings, 0)), "");
    }

    void repeatsAreAveragedAsAmplitudes() {
        const Array spectra = Dice(5).integers({ElementType::UInt16, {3, 10, 2048}}, 0, 4095);
        const Array single = compute(spectraWorkload(spectra, scannerOptions()), Processor::Cpu).front();
        const Array expected(ElementType::Float32, {5, 750});
        for (int i = 0; i < expected.count(); ++i) {
            double sum = 0;
            for (int repeat = 0; repeat < 6; ++repeat)
                sum += std::pow(10,
                                single.at((repeat / 2 * 10 + i / 750 * 2 + repeat % 2) * 750 + i % 750) / 20);
            expected.data<float>()[i] = static_cast<float>(20 * std::log10(sum / 6));
        }
        QCOMPARE(firstWrongOutcome(bscanWorkload(spectra.reshaped({30, 2048}), {scannerOptions(), {2, 3}}),
                                   processor(), {expected}, 0.01),
                 "");
    }

    void streamingChangesNothing() {
        const Array spectra = Dice(2).integers({ElementType::UInt16, {37, 5, 2048}}, 0, 4095);
        const Array whole = compute(spectraWorkload(spectra, scannerOptions()), processor()).front();
        QCOMPARE(
            firstDifference(
                whole, compute(streamedBscansWorkload(Volume::of(spectra), {scannerOptions()}), processor())
                           .front()),
            "");
    }

    void aBadFrameSpoilsOnlyItself() {
        const Volume volume{{ElementType::UInt16, {3, 2048}}, 9, [](int frame, const Array& into) {
                                if (frame == 4)
                                    throw InputError("torn");
                                std::ranges::fill(into.values<std::uint16_t>(), frame);
                            }};
        Options options = scannerOptions();
        options.stage = Stage::Resampled;
        QStringList seen;
        const auto take = [&](const ProcessedFrame& frame) {
            seen << (frame.result.isNull() ? frame.problem.c_str() : QString::number(frame.result.at(7)));
        };
        streamFrames(volume, {1, 2, 3, 4, 5, 8},
                     {.pipeline = {options}, .processor = processor(), .take = take, .inOrder = true});
        QCOMPARE(seen.join(u' '), "1 2 3 torn 5 8");
    }

    void aStreamStopsWhenToldOrWhenItFails() {
        const Volume volume = Volume::of(Dice(3).integers({ElementType::UInt16, {2, 2048}}, 0, 9));
        const std::vector<int> frames(100'000);
        std::stop_source source;
        std::atomic<int> taken = 0;
        VolumePass pass{
            .pipeline = {scannerOptions()}, .processor = processor(), .take = [&](const ProcessedFrame&) {
                if (++taken == 5)
                    source.request_stop();
            }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, streamFrames(volume, frames, pass, source.get_token()));
        QVERIFY(taken < 10'000);
        pass.take = [](const ProcessedFrame&) { throw std::range_error("the disk is full"); };
        pass.inOrder = true;
        QVERIFY_THROWS_EXCEPTION(std::range_error, streamFrames(volume, frames, pass));
    }
};

const bool registeredPrintsTest = registerSuite<PrintsTest>("compute/prints", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "prints_test.moc"
