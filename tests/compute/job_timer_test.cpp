#include "compute/core/error.h"
#include "compute/core/standard_variants.h"
#include "compute/maxpool/maxpool.h"
#include "compute/timing/job_timer.h"
#include "tests/support/arrays.h"

#include <numeric>

namespace warpscope::test {
namespace {

constexpr int wholeSize = 1000;
const TimingRules plainDoesAll{.plainLimit = Milliseconds(1e9), .shortest = {}, .longest = {}};
const TimingRules plainIsTooSlow{.plainLimit = Milliseconds(1e-9), .shortest = {}, .longest = {}};

/// A job that counts from 0, and notes who did how much of it.
struct Counting {
    /// The sizes that each variant has run on, in order.
    std::map<std::string, std::vector<int>> sizes;
    int serialRuns = 0;
    /// Called after each run, with its output.
    std::function<void(const std::string&, const Step&)> after;

    Prepare program(const std::string& id) {
        return [=, this](const Stream&) {
            return Program{[=, this](const Step& step) {
                const auto values = step.outputs[0].values<std::int32_t>();
                std::iota(values.begin(), values.end(), 0);
                sizes[id].push_back(static_cast<int>(values.size()));
                if (after)
                    after(id, step);
            }};
        };
    }

    Workload workload(int size = wholeSize) {
        // In no order, and under names that say nothing.
        Workload job{
            .name = "counting",
            .outputs = {{"numbers", {ElementType::Int32, {size}}}},
            .bytes = 4L * size,
            .operations = 1.0 * size,
            .variants =
                {{.name = "b", .prepare = program("quick"), .id = "quick", .role = VariantRole::TunedCpu},
                 {.name = "a", .prepare = program("slow"), .id = "slow", .role = VariantRole::PlainCpu}},
            .sample = [this](double share) {
                return workload(std::max(10, static_cast<int>(wholeSize * share)));
            }};
        job.serial = {"orbit", [this](const std::stop_token&) { ++serialRuns; }};
        return job;
    }
};

class JobTimerTest : public Suite {
    Q_OBJECT

    Stream stream() const { return onGpu() ? Stream(Stream::Priority::Background) : Stream(); }

private Q_SLOTS:
    void onlyThePlainCodeStaysAnEstimate() {
        Counting job;
        bool sawEstimate = false;
        JobTimer timer(job.workload(), {}, plainIsTooSlow, [&](const JobTiming& soFar) {
            sawEstimate |= soFar.awaitsLongRun() && soFar.kernelSpeedUp().isEstimate && !soFar.isComplete;
        });
        const JobTiming& timing = timer.finish();
        QVERIFY(sawEstimate);
        const VariantTiming& tuned = *timing.find(VariantRole::TunedCpu);
        const VariantTiming& plain = *timing.find(VariantRole::PlainCpu);
        QVERIFY(!tuned.isEstimate() && tuned.kernel.count >= 3);
        QVERIFY(std::ranges::count(job.sizes["quick"], wholeSize) > tuned.kernel.count);
        QCOMPARE(std::ranges::count(job.sizes["slow"], wholeSize), 0);
        QCOMPARE(plain.share, 0.01);
        VERIFY_NEAR(plain.kernel.median / timing.sample->variants.front().kernel.median, 100, 1e-6);
        QCOMPARE(timing.checks.size(), 1);
        QVERIFY(timing.checks[0].share == 0.01 && timing.checks[0].agreement.compared == 10 &&
                timing.resultsAgree());
        QVERIFY(timing.serial.count >= 3 && job.serialRuns >= timing.serial.count);
        QCOMPARE(timing.total(tuned), tuned.kernel.median + timing.serial.median);
    }

    void aQuickJobIsComparedWhole() {
        Counting job;
        job.after = [](const std::string& id, const Step& step) {
            if (id == "quick" && step.outputs[0].count() == wholeSize)
                step.outputs[0].data<std::int32_t>()[wholeSize - 1] = 7;
        };
        const JobTiming timing = JobTimer(job.workload(), {}, plainDoesAll).finish();
        QVERIFY(!timing.sample && !timing.kernelSpeedUp().isEstimate && !timing.resultsAgree());
        QCOMPARE(timing.checks.at(0).agreement.differing, 1);
    }

    void anInterruptedRunIsRepeatedAndNotCounted() {
        Counting job;
        std::stop_source interrupt;
        job.after = [&](const std::string&, const Step& step) {
            if (step.outputs[0].count() == wholeSize)
                interrupt.request_stop();
            throwIfCancelled(step.stop);
        };
        JobTimer timer(job.workload(), {}, plainIsTooSlow);
        QVERIFY_THROWS_EXCEPTION(Cancelled, timer.finish(interrupt.get_token()));
        QVERIFY(timer.timing().awaitsLongRun() && !timer.timing().underway);
        QCOMPARE(timer.finish().checks.size(), 1);
        QVERIFY(timer.timing().resultsAgree() && !timer.timing().awaitsLongRun());
    }

    void aFirstCallIsOfTheWholeJob() {
        Counting job;
        TimingRules cold = plainIsTooSlow;
        cold.startsCold = true;
        const JobTiming timing = JobTimer(job.workload(), {}, cold).finish();
        QCOMPARE(job.sizes["quick"].front(), wholeSize);
        QVERIFY(timing.find("quick")->firstCall && !timing.find("slow")->firstCall);
        QVERIFY(!JobTimer(job.workload(), {}, plainDoesAll).finish().find("quick")->firstCall);
    }

    void aVariantCanBeAddedAtRunTime() {
        Counting job;
        job.after = [](const std::string& id, const Step& step) {
            if (id == "mine")
                step.outputs[0].data<std::int32_t>()[500] = -1;
        };
        const Variant mine{.name = "Mine", .prepare = job.program("mine"), .id = "mine"};
        const Workload grown = job.workload().with(mine);
        QVERIFY(grown.sample(0.5).find("mine"));
        QCOMPARE(grown.variantFor(Processor::Cpu).id, "quick");
        QCOMPARE(grown.variantFor(Processor::Cpu, "mine").id, "mine");
        VERIFY_CONTAINS(refusalOf([&] { grown.with(mine); }), "an id of its own");
        TimingRules all = plainIsTooSlow;
        all.timesEveryVariant = true;
        const JobTiming timing = JobTimer(grown, {}, all).finish();
        QVERIFY(timing.find("mine")->isMeasured() && !timing.find("mine")->isEstimate());
        QCOMPARE(timing.checksOf("mine").at(0).against, "quick");
        QCOMPARE(timing.checksOf("mine").at(0).agreement.differing, 1);
    }

    // Its output fills two tiles and part of a third.
    void theGpuIsTimedAndComparedOnTheWholeJob() {
        if (!onGpu())
            QSKIP("it needs a GPU");
        const maxpool::AxisOptions axis{3, 1};
        const Workload pool = maxpool::poolWorkload(
            Dice(1).integers({ElementType::Float32, {3, 1301, 1203}}, -999, 999), {axis, axis});
        const JobTiming timing = JobTimer(pool, stream(), plainIsTooSlow).finish();
        QVERIFY(!timing.gpu()->isEstimate() && !timing.kernelSpeedUp().isEstimate &&
                timing.gpu()->upload.count > 0);
        const std::vector<JobTiming::Check> checks = timing.checksOf(tunedGpuId);
        QCOMPARE(checks.size(), 2);
        QVERIFY(checks[0].against == plainCpuId && checks[0].share < 1 && checks[1].against == tunedCpuId);
        QCOMPARE(checks[1].agreement.compared, 3 * 1299 * 1201);
        QVERIFY(timing.resultsAgree());

        TimingRules racing = plainIsTooSlow;
        racing.kernel = "racing-threads";
        QVERIFY(
            JobTimer(pool, stream(), racing).finish().checksOf("racing-threads").back().agreement.differing >
            0);
    }

    void tilesAreComparedAsOneArray() {
        const Array expected = Array::from<float>({100, 50, 10, 3, 70});
        const std::array tiles{Array::from<float>({100, 50}), Array::from<float>({20, 9, 71})};
        const Agreement found = compareTiles(expected, tiles, {0.05, 60});
        QVERIFY(found.compared == 5 && found.differing == 1 && found.largestError == 1);
    }
};

const bool registeredJobTimerTest = registerSuite<JobTimerTest>("compute/job_timer", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "job_timer_test.moc"
