#include "app/model/chart.h"
#include "app/model/format.h"
#include "app/model/timing_text.h"
#include "compute/core/variant_ids.h"
#include "tests/support/suite.h"
#include "tests/support/timings.h"

namespace warpscope::test {
namespace {

class TimingTextTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void theGpuIsHeldAgainstTheTunedCpu() {
        JobTiming timing = madeUpTiming(100, 4, 0.1, 7.9);
        std::ranges::reverse(timing.variants);
        QCOMPARE(headlineText(timing.kernelSpeedUp()), "40.0×");
        QCOMPARE(outcomeText(timing.totalSpeedUp(), true), "CPU wins");
        QCOMPARE(headlineText(madeUpTiming(100, 4).kernelSpeedUp()), "25.0×");
    }

    void aVerdictGivesItsRangeAndItsDoubts() {
        const auto speedUp = [](const std::vector<double>& opponent, bool isEstimate = false) {
            return speedUpOf({statisticsOf({1, 1, 1})}, {statisticsOf(opponent), isEstimate});
        };
        QCOMPARE(speedUpText(speedUp({0.98, 1, 1.03})), "1.00× (0.980× to 1.03×, no clear difference)");
        QCOMPARE(headlineText(speedUp({0.5, 1, 30})), "noisy");
        QCOMPARE(speedUpText(speedUp({0.5, 1, 30})), "1.00× (0.500× to 30.0×, noisy)");
        QCOMPARE(outcomeText(speedUp({3, 100, 900}), true), "GPU wins, noisy");
        QCOMPARE(speedUpText(speedUp({10, 10, 10}, true)), "10.0× (8.00× to 12.5×, estimated)");
    }

    void resultsAgreeOnlyAsFarAsTheyWereChecked() {
        JobTiming timing = madeUpTiming(9, 4, 1, 1);
        QCOMPARE(resultsVerdict(timing).text, "results agree");
        variantIn(timing, VariantRole::TunedGpu).isWrongOnPurpose = true;
        QCOMPARE(resultsVerdict(timing).state, ResultsVerdict::State::Unknown);
        timing.checks.back().agreement.differing = 3;
        QCOMPARE(resultsVerdict(timing).text, "results differ");

        timing = madeUpTiming(9, 4, 1, 1);
        timing.checks.back().share = 0.1;
        QCOMPARE(resultsVerdict(timing).text, "results agree on a sample");
        timing.checks.pop_back();
        QCOMPARE(resultsVerdict(timing).state, ResultsVerdict::State::Unknown);
    }

    void aDifferenceIsGivenWithItsTolerance() {
        QCOMPARE(checkText(madeUpTiming(9, 4), {tunedCpuId, plainCpuId, 0.0025, {8000, 0, 4.77e-7}}),
                 "Against Plain CPU, on a 0.250% sample: 0 of 8,000 values are outside the tolerance; "
                 "largest difference 4.77e-07");
        QCOMPARE(toleranceText({{"counts", {}}, {"offsets", {1e-4}}}),
                 "Tolerance: counts exact; offsets within 0.0001.");
        QCOMPARE(toleranceText({{"counts", {}}}), "Tolerance: none.");
    }

    void timesHaveThreeDigits() {
        QCOMPARE(timeText(Milliseconds(0.04123)), "41.2 µs");
        QCOMPARE(timeText(Milliseconds(0.9997)), "1.00 ms");
        QCOMPARE(timeText(Milliseconds(1250)), "1.25 s");
    }

    void aReducedTraceKeepsItsPeaks() {
        QList<QPointF> points;
        for (int x = 0; x < 10'000; ++x)
            points.append({1.0 * x, x == 4321 ? 7.0 : 0.0});
        const QList<QPointF> reduced = reduceToColumns(points, 50);
        QCOMPARE(reduced.size(), 100);
        QVERIFY(reduced.contains(QPointF(4321, 7)));
    }
};

const bool registeredTimingTextTest = registerSuite<TimingTextTest>("widgets/timing_text");

} // namespace
} // namespace warpscope::test

#include "timing_text_test.moc"
