#include "tests/support/arrays.h"
#include "tests/support/timings.h"

#include <cmath>
#include <numeric>

namespace warpscope::test {
namespace {

using Outcome = SpeedUp::Outcome;

// Runs of about `median`, off by up to `scatter` either way. One in `stallEvery` waits for a time slice.
std::vector<double> runs(Dice& dice, int count, double median, double scatter, int stallEvery = 0) {
    std::vector<double> times(count);
    for (double& time : times)
        time = median * std::pow(scatter, dice.real(-1, 1)) +
               (stallEvery > 0 && dice.oneIn(stallEvery) ? dice.real(1, 12) : 0);
    return times;
}

SpeedUp compare(const std::vector<double>& challenger, const std::vector<double>& opponent) {
    return speedUpOf({statisticsOf(challenger)}, {statisticsOf(opponent)});
}

class SpeedUpTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    // The ranks are those of the binomial distribution's 2.5% tail.
    void theMediansIntervalHasTheTextbooksRanks() {
        for (const auto& [count, rank] :
             {std::pair(1, 1), {8, 1}, {9, 2}, {12, 3}, {20, 6}, {30, 10}, {50, 18}, {100, 40}}) {
            std::vector<double> times(count);
            std::iota(times.rbegin(), times.rend(), 1);
            QCOMPARE(statisticsOf(times).low.count(), rank);
            QCOMPARE(statisticsOf(times).high.count(), count + 1 - rank);
        }
    }

    void theIntervalHoldsTheTrueRatio() {
        Dice dice(1);
        int misses = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            const SpeedUp found =
                compare(runs(dice, dice.between(6, 60), 1, 1.5), runs(dice, dice.between(6, 60), 3, 2));
            QVERIFY(found.low <= found.factor && found.factor <= found.high);
            misses += found.low > 3 || found.high < 3;
        }
        QVERIFY2(misses <= 50, qPrintable(QString::number(misses)));
    }

    void stallsDoNotHideAWinner() {
        Dice dice(2);
        for (int trial = 0; trial < 200; ++trial) {
            const std::vector<double> gpu = runs(dice, 48, 0.0095, 1.1, 10);
            const std::vector<double> cpu = runs(dice, 48, 0.0337, 1.6, 3);
            QCOMPARE(compare(gpu, cpu).outcome, Outcome::Faster);
            QCOMPARE(compare(cpu, gpu).outcome, Outcome::Slower);
        }
    }

    void oneOutlierChangesNothing() {
        const SpeedUp found = compare({1, 1, 1, 1, 1, 1, 1, 1, 900}, {0.001, 4, 4, 4, 4, 4, 4, 4, 4});
        QVERIFY(found.low == 4 && found.high == 4 && !found.isNoisy);
    }

    void aTieNeedsANarrowIntervalRoundOne() {
        QCOMPARE(compare({9.8, 10, 10.2}, {9.9, 10.1, 10.3}).outcome, Outcome::NoClearDifference);
        QCOMPARE(compare({9.8, 10, 10.2}, {10.5, 10.6, 10.7}).outcome, Outcome::Faster);
        QCOMPARE(compare({10, 10, 10}, {9.6, 9.7, 9.99}).outcome, Outcome::NoClearDifference);
        const SpeedUp wide = compare({5, 10, 20}, {5, 10, 40});
        QCOMPARE(wide.outcome, Outcome::Noisy);
        QVERIFY(wide.isNoisy && wide.factor == 1 && wide.low == 0.25 && wide.high == 8);
    }

    void aWideIntervalAboveOneHasAWinnerAndIsNoisy() {
        const SpeedUp found = compare({0.01, 0.01, 0.01}, {0.03, 1, 9});
        QCOMPARE(found.outcome, Outcome::Faster);
        QVERIFY(found.isNoisy);
        VERIFY_NEAR(found.low, 3, 1e-9);
    }

    void singleRunsAndEstimatesAreNeverATie() {
        QCOMPARE(compare({10}, {10}).outcome, Outcome::Noisy);
        QCOMPARE(compare({52}, {1980}).outcome, Outcome::Faster);
        const SpeedUp estimated = speedUpOf({statisticsOf({10, 10, 10})}, {statisticsOf({10, 10, 10}), true});
        QVERIFY(estimated.isEstimate && estimated.outcome == Outcome::Noisy);
        QCOMPARE(compare({}, {10}).outcome, Outcome::Unmeasured);
    }

    void serialWorkAndTransfersCountEndToEnd() {
        JobTiming timing = madeUpTiming(9000, 1980, 52, 8);
        VERIFY_NEAR(timing.totalSpeedUp().factor, 33, 1e-9);
        timing.serialName = "Reference orbit";
        QCOMPARE(timing.totalSpeedUp().outcome, Outcome::Unmeasured);
        timing.serial = statisticsOf({324, 420, 580});
        VERIFY_NEAR(timing.kernelSpeedUp().factor, 1980.0 / 52, 1e-9);
        const SpeedUp total = timing.totalSpeedUp();
        QVERIFY(total.low == 4 && total.factor == 5 && total.high == 6);
    }
};

const bool registeredSpeedUpTest = registerSuite<SpeedUpTest>("compute/speed_up");

} // namespace
} // namespace warpscope::test

#include "speed_up_test.moc"
