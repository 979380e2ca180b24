#include "app/report/diagrams.h"
#include "app/report/recording.h"
#include "app/report/report_file.h"
#include "app/report/report_json.h"
#include "tests/support/command.h"
#include "tests/support/suite.h"
#include "tests/support/timings.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace warpscope::test {
namespace {

class ReportTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void aSavedReportComesBackWhole() {
        const QString path = scratch("report.json");
        const Finished measured =
            command({"bench", "maxpool", "--quick", "--json", "--backend", backend(), "--out", path});
        QCOMPARE(measured.status, 0);
        QCOMPARE(command({"bench", "--from", path, "--json"}).json(), measured.json());
        const BenchmarkResult first = readReport(path).cases.front();
        QCOMPARE(first.timing.variants.size(), onGpu() ? 7 : 2);
        QVERIFY(first.sweep.size() > 2 && std::ranges::is_sorted(first.sweep, {}, &SweepPoint::items));
        if (onGpu()) {
            const VariantTiming& racing = *first.timing.find("racing-threads");
            QVERIFY(racing.isWrongOnPurpose &&
                    first.timing.checksOf(racing.id).at(0).agreement.differing > 0);
            QCOMPARE(racing.launches.back().threads, (std::array<unsigned, 3>{32, 2, 2}));
            QVERIFY(racing.launches.back().registers > 0 && racing.launches.back().occupancy <= 1);
        }
    }

    // Nothing here asks that it cover today's scenes and variants: recording it needs a GPU.
    void theBuiltInReportIsOfWholeJobsOnAGpu() {
        const Report& report = builtInReport();
        QVERIFY(report.ceilings.gpu && !report.quick && report.resultsAgree() && report.failures.empty());
        for (const BenchmarkResult& result : report.cases) {
            QVERIFY2(result.timing.gpu() && result.cutDown.isEmpty(), qPrintable(result.job.name));
            for (const VariantTiming& variant : result.timing.variants)
                QVERIFY2(variant.role == VariantRole::PlainCpu || !variant.isEstimate(),
                         qPrintable(result.job.name));
        }
    }

    void aReportWithoutIdsStillOpens() {
        const Report report = readReport(":/samples/report-one.json");
        const JobTiming& timing = report.cases.at(0).timing;
        VERIFY_NEAR(timing.kernelSpeedUp().factor, 303.6759505 / 34.46465, 1e-9);
        QVERIFY(timing.kernelSpeedUp().hasWinner() && timing.gpu()->kernelIncludesTransfers());
        VERIFY_NEAR(timing.find("plain-cpu")->kernel.median.count(), 615.009614 / 0.0675, 1e-6);
        QVERIFY(timing.find("plain-cpu")->isEstimate());
        QCOMPARE(timing.checks.size(), 3);
        QCOMPARE(timing.checksOf("tuned").front().against, "tuned-cpu");
        writeReport(report, scratch("again.json"), {});
        QCOMPARE(toJson(readReport(scratch("again.json"))), toJson(report));
    }

    void aLikeJobIsOfTheSameKindAndWork() {
        Report report;
        for (const JobSize& job : {JobSize{"mean", 1e4, {}, 4e4},
                                   {"max", 1e7, {}, 4e7},
                                   {"max", 1e5, {}, 4e5},
                                   {"max", 1e4, {}, 169e4}})
            report.cases.push_back({.job = {"pool"}, .timing = {job}});
        QCOMPARE(likeCase(report, "pool", {"max", 1e4, {}, 4e4}), &report.cases[2]);
        QCOMPARE(likeCase(report, "pool", {"max", 1e7, {}, 121e7}), &report.cases[3]);
        QCOMPARE(likeCase(report, "pool", {"min", 1e4, {}, 4e4}), report.cases.data());
        QVERIFY(!likeCase(report, "a new scene", {"max", 1e4, {}, 4e4}));
    }

    void aCaseIsSizedToTheHost() {
        const Finished finished = program(
            {"bench", "fingerprint", "--quick", "--json", "--backend", backend()}, {"WARPSCOPE_HOST_MIB=32"});
        QVERIFY2(finished.status == 0, qPrintable(finished.err));
        const QJsonValue first = finished.json()["cases"].toArray().first();
        VERIFY_CONTAINS(first["cut_down"].toString(), "the host has only 32 MiB free");
        VERIFY_CONTAINS(first["name"].toString(), "% of: crop");
        QVERIFY(first["items"].toDouble() <= 512 && first["items"].toDouble() > 100);
        VERIFY_CONTAINS(finished.err, "Reduced to");
    }

    void aCaseThatFailsCostsOnlyItself() {
        const Finished finished = program(
            {"bench", "fingerprint", "--quick", "--backend", backend(), "--out", scratch("part.json")},
            {"WARPSCOPE_HOST_MIB=3"});
        QCOMPARE(finished.status, 1);
        VERIFY_CONTAINS(finished.err, "3 of 5 cases could not be measured");
        const Report report = readReport(scratch("part.json"));
        QVERIFY(report.cases.size() == 2 && report.failures.size() == 3);
        VERIFY_CONTAINS(report.failures[0].reason, "host memory");
    }

    void aCardOfTwoGibibytesRunsEveryCase() {
        if (!onGpu())
            QSKIP("it needs a GPU");
        const Finished finished =
            program({"bench", "fingerprint", "--backend", "cuda", "--out", scratch("small.json")},
                    {"WARPSCOPE_DEVICE_MIB=2048"});
        QVERIFY2(finished.status == 0, qPrintable(finished.err));
        const Report report = readReport(scratch("small.json"));
        QVERIFY(report.cases.size() >= 4 && report.cases[0].goal.isEmpty());
        VERIFY_CONTAINS(report.cases[0].cutDown, "the GPU has only");
        VERIFY_CONTAINS(finished.out, report.cases[0].cutDown);
    }

    void aUsersTextStaysText() {
        Report report = readReport(builtInReportPath);
        report.cases.front().job.name = "=1+\"<script>%1";
        report.cases.front().timing.job.itemName = "</svg>";
        report.cases.front().job.figures = {{"classes", "<script>"}};
        for (const char* name : {"a.csv", "a.html"})
            writeReport(report, scratch(name), {});
        VERIFY_CONTAINS(contentsOf(scratch("a.csv")), ",\"'=1+\"\"<script>%1\",");
        const QByteArray page = contentsOf(scratch("a.html"));
        VERIFY_CONTAINS(page, "&lt;script&gt;%1");
        QCOMPARE(page.count("</svg>"), 2 * std::ssize(report.cases));
        QVERIFY(!page.contains("<script") && !page.contains("src=") && !page.contains("href="));
    }

    void anHtmlReportNeedsNoDisplay() {
        const Finished finished =
            program({"bench", "maxpool", "--from", builtInReportPath, "--out", scratch("b.html")},
                    {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"});
        QVERIFY2(finished.status == 0, qPrintable(finished.err));
        VERIFY_CONTAINS(contentsOf(scratch("b.html")), ">Operations per byte</text>");
    }

    void aDamagedReportIsNamed() {
        const QByteArray whole = contentsOf(builtInReportPath);
        const std::pair<QByteArray, const char*> cases[] = {
            {whole.chopped(99), "at byte"},
            {QByteArray(whole).replace("\"name\"", "\"other\""), "name its job"},
            {"{\"klinear\": [1, 2]}", "expected a format_version"},
            {QByteArray(whole).replace("\"format_version\": 1", "\"format_version\": 2"), "newer Warpscope"},
            {QByteArray(whole).replace("\"median_ms\": ", "\"median_ms\": -"), "median_ms"},
            {QByteArray(whole).replace("\"variants\"", "\"other\""), "variants"}};
        for (const auto& [bytes, cause] : cases) {
            const Finished finished = command({"bench", "--from", writeScratch("bad.json", bytes)});
            QCOMPARE(finished.status, 2);
            VERIFY_CONTAINS(finished.err, cause);
        }
    }

    void theBreakEvenIsWhereTheLinesCrossForGood() {
        const auto point = [](double items, double holder, double kernel, double endToEnd) {
            return SweepPoint{items, Milliseconds(holder), Milliseconds(kernel), Milliseconds(endToEnd)};
        };
        BenchmarkResult result{.sweep = {point(1, 9, 1, 10), point(10, 1, 2, 3), point(1000, 4, 2, 5)}};
        VERIFY_NEAR(result.breakEven(&SweepPoint::kernel).value(), 100, 1e-9);
        QVERIFY(!result.breakEven(&SweepPoint::endToEnd));
        result.sweep.resize(1);
        QCOMPARE(result.breakEven(&SweepPoint::kernel), 0);
    }

    void aRooflinePointIsARateAtAnIntensity() {
        const BenchmarkResult result{
            .bytes = 1000, .operations = 4000, .inDoubles = true, .timing = madeUpTiming(2, 1)};
        const Chart roofline = rooflineOf({{8e9, 4e9}, 1e9}, result);
        QCOMPARE(roofline.traces.front().points[1], QPointF(4, 4e9));
        QCOMPARE(roofline.traces.back().points, QList{QPointF(4, 2e6)});
    }
};

const bool registeredReportTest = registerSuite<ReportTest>("app/cli/report", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "report_test.moc"
