#include "app/scenes/registry.h"
#include "app/work/renderer.h"
#include "tests/support/suite.h"
#include "widgets/timing/source_view.h"

#include <QRegularExpression>
#include <set>

namespace warpscope::test {
namespace {

std::vector<Workload> jobsOfEveryKind() {
    std::vector<Workload> jobs;
    for (const Scene* scene : allScenes()) {
        for (const Benchmark& benchmark : scene->benchmarks(true))
            jobs.push_back(benchmark.makeWorkload());
    }
    const std::pair<const char*, Changes> others[] = {
        {"unscramble", {{"tolerance", "9"}}},
        {"unscramble", {{"nudges", "1:1"}}},
        {"maxpool", {{"operation", "average"}}},
        {"maxpool", {{"view", "compare"}}},
        {"fingerprint", {{"view", "calibration"}, {"interpolation", "lanczos"}}},
        {"network", {{"hidden", "100"}}}};
    for (const auto& [command, changes] : others) {
        SceneState state(sceneNamed(command));
        state.settings.apply(changes);
        state.load({});
        jobs.push_back(state.plan({}, {})->wholeWorkload());
    }
    return jobs;
}

class VariantsTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void everyJobListsItsVariantsWithTheirSources() {
        for (const Workload& job : jobsOfEveryKind()) {
            for (const VariantRole role :
                 {VariantRole::PlainCpu, VariantRole::TunedCpu, VariantRole::TunedGpu})
                QVERIFY2(std::ranges::count(job.allVariants(), role, &Variant::role) == 1, job.name.c_str());
            std::set<std::string> ids;
            for (const Variant& variant : job.allVariants()) {
                const std::string what = job.name + ", " + variant.id;
                QVERIFY2(ids.insert(variant.id).second && !variant.title.empty() && !variant.lesson.empty(),
                         what.c_str());
                const QString source = contentsOf(":/compute/" + QString::fromStdString(variant.source.file));
                QVERIFY2(source.split(u'\n').indexOf(QRegularExpression(
                             SourceView::definitionOf(variant.source.symbol.c_str()).pattern() + ".*")) >= 0,
                         what.c_str());
            }
        }
    }

    void aLessonIsOfItsOwnJob() {
        const std::vector<Benchmark> cases = sceneNamed("fingerprint").benchmarks(true);
        const auto lessons = [](const Workload& job) {
            QString all;
            for (const Variant& variant : job.allVariants())
                all += variant.lesson.c_str();
            return all;
        };
        QVERIFY(!lessons(cases[0].makeWorkload()).contains("FFT"));
        VERIFY_CONTAINS(lessons(cases[1].makeWorkload()), "its own FFT");
    }
};

const bool registeredVariantsTest = registerSuite<VariantsTest>("app/work/variants");

} // namespace
} // namespace warpscope::test

#include "variants_test.moc"
