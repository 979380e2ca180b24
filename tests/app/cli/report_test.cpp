#include "app/report/diagrams.h"
#include "app/report/report_file.h"
#include "app/report/report_json.h"
#include "app/scenes/registry.h"
#include "tests/support/command.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace warpscope::test {
namespace {

const QString shipped = ":/reports/h200.json";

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
        QCOMPARE(first.everyVariant().size(), onGpu() ? 6 : 2);
        QVERIFY(first.sweep.size() > 2 && std::ranges::is_sorted(first.sweep, {}, &SweepPoint::items));
        if (onGpu()) {
            const VariantTiming& racing = *first.everyVariant()[3].timing;
            QVERIFY(racing.isWrongOnPurpose && racing.agreement->differing > 0);
            QCOMPARE(racing.launches.back().threads, (std::array<unsigned, 3>{32, 2, 2}));
            QVERIFY(racing.launches.back().registers > 0 && racing.launches.back().occupancy <= 1);
        }
    }

    void theShippedReportHasEveryRungOfEveryScene() {
        const Report report = readReport(shipped);
        QVERIFY(report.ceilings.gpu && !report.quick && report.resultsAgree());
        for (const Scene* scene : allScenes()) {
            const auto found = std::ranges::find(report.cases, scene->benchmarks(false).front().name,
                                                 &BenchmarkResult::name);
            QVERIFY(found != report.cases.end());
            for (const Rung& rung : scene->info().ladder) {
                QVERIFY2(std::ranges::any_of(found->everyVariant(),
                                             [&](const auto& measured) {
                                                 return rung.variant == measured.timing->name.c_str();
                                             }),
                         qPrintable(rung.title));
                QVERIFY2(QString(contentsOf(":/compute/" + rung.file)).contains(rung.start),
                         qPrintable(rung.start));
            }
        }
    }

    void aUsersTextStaysText() {
        Report report = readReport(shipped);
        report.cases.front().name = "=1+\"<script>%1";
        report.cases.front().itemName = "</svg>";
        for (const char* name : {"a.csv", "a.html"})
            writeReport(report, scratch(name));
        VERIFY_CONTAINS(contentsOf(scratch("a.csv")), ",\"'=1+\"\"<script>%1\",");
        const QByteArray page = contentsOf(scratch("a.html"));
        VERIFY_CONTAINS(page, "&lt;script&gt;%1");
        QCOMPARE(page.count("</svg>"), 2 * std::ssize(report.cases));
        QVERIFY(!page.contains("<script") && !page.contains("src=") && !page.contains("href="));
    }

    void aDamagedReportIsNamed() {
        const QByteArray whole = contentsOf(shipped);
        const std::pair<QByteArray, const char*> cases[] = {
            {whole.chopped(99), "at byte"},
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
        const VariantTiming plain{"Plain CPU", Processor::Cpu, {Milliseconds(2)}};
        const BenchmarkResult result{.bytes = 1000, .operations = 4000, .inDoubles = true, .whole = {plain}};
        const Diagram roofline = rooflineOf({{8e9, 4e9}, 1e9}, result);
        QCOMPARE(roofline.series.front().points[1], QPointF(4, 4e9));
        QCOMPARE(roofline.series.back().points, QList{QPointF(4, 2e6)});
    }
};

const bool registeredReportTest = registerSuite<ReportTest>("app/cli/report", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "report_test.moc"
