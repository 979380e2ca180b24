#include "tests/support/suite.h"
#include "widgets/chart.h"
#include "widgets/format.h"
#include "widgets/timing_report.h"

namespace warpscope::test {
namespace {

VariantTiming timed(Processor processor, double kernel, double endToEnd) {
    const auto statistics = [](double time) {
        return Statistics{Milliseconds(time), Milliseconds(time / 20), 10};
    };
    return {.processor = processor, .kernel = statistics(kernel), .endToEnd = statistics(endToEnd)};
}

class TimingReportTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void theGpuIsHeldAgainstTheTunedCpu() {
        TimingReport report{
            {timed(Processor::Cpu, 100, 100), timed(Processor::Cpu, 4, 4), timed(Processor::Gpu, 0.1, 8)}};
        QCOMPARE(report.kernelSpeedUp().text(), "40.0×");
        QCOMPARE(report.endToEndSpeedUp().outcome, TimingReport::SpeedUp::Outcome::Slower);
        report.variants.back() = timed(Processor::Gpu, 3.9, 8);
        QCOMPARE(report.kernelSpeedUp().text(), "even");
        report.variants.pop_back();
        QCOMPARE(report.kernelSpeedUp().text(), "25.0×");
    }

    void agreementWaitsForEveryVariant() {
        TimingReport report{
            {timed(Processor::Cpu, 9, 9), timed(Processor::Cpu, 4, 4), timed(Processor::Gpu, 1, 2)}};
        report.variants[1].agreement = Agreement{100, 0, 0};
        QVERIFY(!report.agreement());
        report.variants[2].agreement = Agreement{100, 3, 0.5};
        QCOMPARE(agreementText(*report.agreement()), "3 of 100 values differ; largest error 0.5");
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

const bool registeredTimingReportTest = registerSuite<TimingReportTest>("widgets/timing_report");

} // namespace
} // namespace warpscope::test

#include "timing_report_test.moc"
