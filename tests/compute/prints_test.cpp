#include "compute/core/error.h"
#include "compute/fingerprint/simulation.h"
#include "compute/fingerprint/streamed.h"
#include "compute/fingerprint/volume.h"
#include "compute/timing/run.h"
#include "tests/support/arrays.h"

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
        unsigned seed = 10;
        for (const bool coverGlass : {false, true}) {
            for (const double noise : {0.3, 1.0, 2.0})
                QTest::addRow("noise %g%s", noise, coverGlass ? ", on glass" : "")
                    << ++seed << noise << coverGlass;
        }
    }

    void printsFollowTheTrueRidges() {
        QFETCH(unsigned, seed);
        QFETCH(double, noise);
        QFETCH(bool, coverGlass);
        const Fingertip finger{.seed = seed, .noise = noise, .coverGlass = coverGlass};
        const std::vector<Array> prints = compute(
            streamedPrintsWorkload(Volume::of(finger.scan()), scannerOptions(), {}, {16, 16}), processor());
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
        const Array spectra = finger.scan();
        const Array findings(ElementType::Float32, {finger.frames, finger.lines, FindingsPerLine});
        const Array bscans = compute(spectraWorkload(spectra, scannerOptions()), processor()).front();
        for (int frame = 0; frame < finger.frames; ++frame)
            std::ranges::copy(
                compute(layersWorkload(bscans.slice(frame, 1).reshaped({finger.lines, 750}), {}), processor())
                    .front()
                    .values<float>(),
                findings.slice(frame, 1).data<float>());
        const Array pores = developPrint(findings, Print::Pores, {16, 16});
        const double scale = simulatedBinsPerFringe(scannerOptions().crop);
        std::vector<double> ducts;
        int close = 0;
        for (int i = 0; i < pores.count(); ++i) {
            const Fingertip::Truth truth = finger.truthAt(i / finger.lines, i % finger.lines);
            ducts.push_back(truth.duct);
            close += std::abs(findings.at(i * FindingsPerLine + SurfaceDepth) - scale * truth.surface) <= 6 &&
                     std::abs(findings.at(i * FindingsPerLine + JunctionDepth) - scale * truth.junction) <= 8;
        }
        QVERIFY2(close > 0.9 * pores.count(), qPrintable(QString::number(close)));
        QVERIFY(correlation({pores.data<float>(), pores.data<float>() + pores.count()}, ducts) > 0.8);
    }

    void everyVariantFindsTheSameLayers() {
        Dice dice(9);
        for (int trial = 0; trial < 40; ++trial) {
            const int depths = dice.between(fewestLayerDepths, 900);
            const Array bscan = dice.integers({ElementType::Float32, {dice.between(1, 40), depths}}, 30, 45);
            // A slab or a thin line, anywhere, or nothing but noise.
            const int top = dice.between(0, depths);
            const int end = top + (dice.oneIn(3) ? dice.between(0, 4) : dice.between(5, 400));
            for (int i = 0; float& level : bscan.values<float>()) {
                const int depth = i++ % depths;
                level = dice.oneIn(500) ? -HUGE_VALF : level + (depth >= top && depth < end ? 25.3F : 0);
            }
            const Workload workload = layersWorkload(bscan, {dice.between(1, 30), dice.between(30, 900),
                                                             dice.between(0, 1000), dice.between(1, 1000)});
            QCOMPARE(firstWrongOutcome(workload, processor(),
                                       everyOutcome(workload, Processor::Cpu).front().outputs),
                     "");
        }
    }

    void airHasNoSkinAndNoPrint() {
        const Array findings =
            compute(layersWorkload(Dice(1).integers({ElementType::Float32, {30, 400}}, 35, 45), {}),
                    processor())
                .front();
        QVERIFY(std::isnan(findings.at(SurfaceDepth)));
        VERIFY_NEAR(findings.at(EnFaceBand), 40, 1);
        QCOMPARE(std::ranges::count(
                     developPrint(findings.reshaped({5, 6, FindingsPerLine}), Print::Surface, {4, 4})
                         .values<float>(),
                     0),
                 30);
    }

    void streamingChangesNothing() {
        const Array spectra = Dice(2).integers({ElementType::UInt16, {37, 5, 2048}}, 0, 4095);
        const Array whole = compute(spectraWorkload(spectra, scannerOptions()), processor()).front();
        QCOMPARE(
            firstDifference(
                whole,
                compute(streamedBscansWorkload(Volume::of(spectra), scannerOptions()), processor()).front()),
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
        const auto take = [&](int, const Array& result, const std::string& problem) {
            seen << (result.isNull() ? problem.c_str() : QString::number(result.at(7)));
        };
        streamFrames(volume, {1, 2, 3, 4, 5, 8},
                     {.options = options, .processor = processor(), .take = take, .inOrder = true});
        QCOMPARE(seen.join(u' '), "1 2 3 torn 5 8");
    }

    void aStreamStopsWhenToldOrWhenItFails() {
        const Volume volume = Volume::of(Dice(3).integers({ElementType::UInt16, {2, 2048}}, 0, 9));
        const std::vector<int> frames(100'000);
        std::stop_source source;
        std::atomic<int> taken = 0;
        VolumePass pass{.options = scannerOptions(),
                        .processor = processor(),
                        .take = [&](int, const Array&, const std::string&) {
                            if (++taken == 5)
                                source.request_stop();
                        }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, streamFrames(volume, frames, pass, source.get_token()));
        QVERIFY(taken < 10'000);
        pass.take = [](int, const Array&, const std::string&) { throw std::range_error("the disk is full"); };
        pass.inOrder = true;
        QVERIFY_THROWS_EXCEPTION(std::range_error, streamFrames(volume, frames, pass));
    }
};

const bool registeredPrintsTest = registerSuite<PrintsTest>("compute/prints", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "prints_test.moc"
