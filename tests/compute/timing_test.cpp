#include "compute/timing/agreement.h"
#include "compute/timing/comparison.h"
#include "tests/support/arrays.h"
#include "tests/support/timings.h"

#include <cmath>

namespace warpscope::test {
namespace {

Variant writing(const std::string& name, const std::vector<std::int32_t>& values) {
    const Program program{
        [=](const Step& step) { std::ranges::copy(values, step.outputs[0].data<std::int32_t>()); }};
    return {name, Processor::Cpu, [=](const Stream&) { return Program(program); }};
}

class TimingTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void anOutlierMovesNeitherMedianNorSpread() {
        const Statistics statistics = statisticsOf({3, 1, 1000, 2, 4});
        QCOMPARE(statistics.median.count(), 3);
        QCOMPARE(statistics.spread.count(), 1);
        QCOMPARE(statistics.count, 5);
    }

    void noWinnerInsideTheNoise() {
        QVERIFY(!clearlyDifferent(statisticsOf({8, 10, 12}), statisticsOf({9, 11, 13})));
        QVERIFY(clearlyDifferent(statisticsOf({9.9, 10, 10.1}), statisticsOf({10.9, 11, 11.1})));
        QVERIFY(!clearlyDifferent(statisticsOf({10}), statisticsOf({15})));
    }

    void samplingStopsWhenSettledOrOutOfTime() {
        const StoppingRule rule{.timeLimit = Milliseconds(100), .fewestSamples = 4};
        QVERIFY(!rule.isDone({}, Milliseconds(500)));
        QVERIFY(!rule.isDone(statisticsOf({5, 5, 5}), Milliseconds(15)));
        QVERIFY(rule.isDone(statisticsOf({5, 5, 5, 5}), Milliseconds(20)));
        QVERIFY(!rule.isDone(statisticsOf({1, 5, 9, 13}), Milliseconds(28)));
        QVERIFY(rule.isDone(statisticsOf({1, 5, 9, 13}), Milliseconds(101)));
    }

    void differencesAreCounted() {
        const float nan = std::nanf("");
        const Agreement floats = compareArrays(Array::from<float>({1, 2, 3, nan}),
                                               Array::from<float>({1, 2.25, 5, nan}), {.absolute = 0.5});
        QCOMPARE(floats.differing, 1);
        QCOMPARE(floats.largestError, 2);
        QVERIFY(
            !compareArrays(Array::from<float>({1}), Array::from<float>({nan}), {.absolute = 1e9}).holds());
        QVERIFY(!compareArrays(Array::from<std::int64_t>({1LL << 60}),
                               Array::from<std::int64_t>({(1LL << 60) + 1}), {})
                     .holds());
        QCOMPARE(
            compareArrays(Array::from<float>({100, 50, 10}), Array::from<float>({100, 49, 20}), {0.05, 60})
                .differing,
            1);
    }

    void aWrongOrIdleVariantIsCaught() {
        Comparison comparison({.name = "three values",
                               .outputs = {{"values", {ElementType::Int32, {3}}}},
                               .variants = {writing("reference", {1, 2}), writing("idle too", {1, 2}),
                                            writing("wrong", {7, 2, 3})}},
                              {});
        for (int variant = 0; variant < 3; ++variant)
            comparison.measure(variant);
        QCOMPARE(comparison.timing(1).agreement->differing, 1);
        QCOMPARE(comparison.timing(2).agreement->differing, 2);
    }

    void theFirstCallStaysOutOfTheStatistics() {
        int calls = 0;
        const Variant counting{"counting", Processor::Cpu,
                               [&](const Stream&) { return Program{[&](const Step&) { ++calls; }}; }};
        Comparison comparison({.name = "nothing", .variants = {counting}}, {});
        comparison.measure(0);
        comparison.measure(0);
        QCOMPARE(calls, 3);
        QCOMPARE(comparison.timing(0).kernel.count, 2);
        QVERIFY(comparison.timing(0).firstCall.has_value());
    }
};

const bool registeredTimingTest = registerSuite<TimingTest>("compute/timing");

} // namespace
} // namespace warpscope::test

#include "timing_test.moc"
