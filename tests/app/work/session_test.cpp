#include "app/scenes/registry.h"
#include "app/tours/tour.h"
#include "app/work/session.h"
#include "tests/support/command.h"
#include "tests/support/manual_alarm.h"
#include "tests/support/suite.h"
#include "tests/support/threshold_scene.h"

namespace warpscope::test {
namespace {

/// A live stream: each frame raises the level by one, but only when the test has sent it.
struct StreamScene : ThresholdScene {
    struct StreamJob : ThresholdJob, FrameSource {
        StreamJob(const Request& request, std::atomic<int>& sent)
            : ThresholdJob(request), level(request.settings[levelKey].value_or(0)), framesSent(sent) {}
        bool isPlaying() const override { return true; }
        Changes nextFrame(const std::stop_token& stop) const override {
            while (framesSent <= level && !stop.stop_requested())
                rest(std::chrono::milliseconds(1), stop);
            return {levelKey.to(level + 1)};
        }

        double level;
        std::atomic<int>& framesSent;
    };

    std::shared_ptr<const Job> plan(const Request& request) const override {
        return std::make_shared<StreamJob>(request, *framesSent);
    }

    std::unique_ptr<std::atomic<int>> framesSent = std::make_unique<std::atomic<int>>();
};

/// A session whose clock stands still until the test moves it.
struct DrivenSession {
    explicit DrivenSession(std::unique_ptr<ManualAlarm> made = std::make_unique<ManualAlarm>())
        : alarm(*made), session(Backend::Cpu, std::move(made)) {
        session.setScreen({DisplayPath::Cpu, {48, 32}, 4096});
        QObject::connect(&session, &Session::pictureChanged, [this] { levelsShown << figure("level"); });
    }
    double figure(const QString& key) const {
        const std::vector<Figure>& figures = session.shown()->presentation.figures;
        const auto found = std::ranges::find(figures, key, &Figure::key);
        return found == figures.end() ? NAN : found->value.toDouble();
    }
    [[nodiscard]] bool settle() const {
        return QTest::qWaitFor([this] { return session.isSettled(); }, 120'000);
    }
    int meansComputed() const { return session.state().cache->of<ThresholdCache>()->timesComputed; }

    ManualAlarm& alarm;
    QList<double> levelsShown;
    Session session;
};

class SessionTest : public Suite {
    Q_OBJECT

    QString tableOf(float a, float b) const {
        return writeScratch("table.npy", npyBytes(Array::from(std::vector{a, b}).reshaped({1, 2})));
    }

private Q_SLOTS:
    void aBurstOfChangesShowsItsFirstAndLast() {
        const ThresholdScene scene;
        DrivenSession driven;
        driven.session.open(scene, {});
        QVERIFY(driven.settle());
        for (const double level : {1, 2, 3, 4})
            driven.session.change({levelKey.to(level)});
        QVERIFY(driven.settle());
        QCOMPARE(driven.levelsShown, (QList<double>{15.5, 1, 4}));
    }

    void aPictureThatHasHadItsTimeIsDropped() {
        const ThresholdScene scene;
        DrivenSession driven;
        driven.session.open(scene, {});
        QVERIFY(driven.settle());
        driven.session.change({levelKey.to(1)});
        driven.alarm.advance(80);
        driven.session.change({levelKey.to(2)});
        QVERIFY(driven.settle());
        QCOMPARE(driven.levelsShown, (QList<double>{15.5, 2}));
    }

    void aStreamWaitsForItsFramesAndGivesWayToTheUser() {
        const StreamScene scene;
        DrivenSession driven;
        driven.session.open(scene, {}, {levelKey.to(0)});
        QVERIFY(driven.settle());
        driven.alarm.advance(12);
        *scene.framesSent = 1;
        QTRY_COMPARE_WITH_TIMEOUT(driven.levelsShown, (QList<double>{0, 1}), 120'000);
        // The second frame never comes.
        driven.alarm.advance(12);
        driven.session.change({levelKey.to(7)});
        QVERIFY(driven.settle());
        QCOMPARE(driven.levelsShown, (QList<double>{0, 1, 7}));
    }

    void aMisspeltKeyIsReportedAndChangesNothing() {
        const ThresholdScene scene;
        DrivenSession driven;
        driven.session.open(scene, {});
        QVERIFY(driven.settle());
        QString message;
        connect(&driven.session, &Session::failed,
                [&](const Failure& failure) { message = failure.message; });
        driven.session.change({levelKey.to(3), {"levle", "4"}});
        QVERIFY(message.contains("levle"));
        QVERIFY(!driven.session.state().settings[levelKey]);
    }

    void theCacheOutlivesSettingsAndOtherScenes() {
        const ThresholdScene scene;
        DrivenSession driven;
        driven.session.open(scene, tableOf(1, 3));
        QVERIFY(driven.settle());
        const std::shared_ptr<Cache> cache = driven.session.state().cache;
        driven.session.change({levelKey.to(9)});
        QVERIFY(driven.settle());
        driven.session.select(sceneNamed("maxpool"));
        QVERIFY(driven.settle());
        driven.session.select(scene);
        driven.session.change({levelKey.to({})});
        QVERIFY(driven.settle());
        QCOMPARE(driven.figure("level"), 2);
        QCOMPARE(driven.session.state().cache, cache);
        QCOMPARE(driven.meansComputed(), 1);
    }

    void readingAFileAgainEmptiesTheCacheUnlessThatFails() {
        const ThresholdScene scene;
        DrivenSession driven;
        driven.session.open(scene, tableOf(1, 3));
        QVERIFY(driven.settle());
        driven.session.open(scene, tableOf(10, 30));
        QVERIFY(driven.settle());
        QCOMPARE(driven.figure("level"), 20);

        const std::shared_ptr<Cache> cache = driven.session.state().cache;
        driven.session.open(scene, writeScratch("table.npy", "damaged"));
        QVERIFY(driven.settle());
        QCOMPARE(driven.session.state().cache, cache);
        QCOMPARE(driven.figure("level"), 20);
    }

    void stepsOfATourShareTheCacheOfTheSameInputOnly() {
        const ThresholdScene scene;
        const SceneState first = View{&scene, tableOf(1, 3)}.load({}, {});
        QCOMPARE((View{&scene, first.path, {levelKey.to(5)}}.load({}, {&first, 1}).cache), first.cache);
        QVERIFY(View{&scene}.load({}, {&first, 1}).cache != first.cache);
    }

    void aMemoComputesAgainOnlyForAnotherKeyOrAfterAFailure() {
        Memo<int, int> memo;
        int calls = 0;
        const auto count = [&] { return ++calls; };
        QCOMPARE(memo.get(7, count), 1);
        QCOMPARE(memo.get(7, count), 1);
        QCOMPARE(refusalOf([&] { memo.get(8, []() -> int { refuse("no"); }); }), "no");
        QCOMPARE(memo.get(8, count), 2);
        QCOMPARE(memo.get(7, count), 3);
    }

    // The real scenes' memos: after each change, a warm cache must give what a cold one gives.
    void aWarmCacheNeverChangesTheResult() {
        const std::pair<const char*, QList<Changes>> journeys[] = {
            {"unscramble",
             {{{"scramble", "5"}}, {{"along", "columns"}}, {{"nudges", "3:4"}}, {{"marker", "none"}}}},
            {"network", {{{"epochs", "2"}}, {{"seed", "5"}}, {{"train", "100"}}}},
            {"fingerprint",
             {{{"view", "spectra"}, {"frame", "1"}},
              {{"frame", "2"}},
              {{"tune-dispersion", "true"}},
              {{"crop", "400:1500"}}}}};
        for (const auto& [command, journey] : journeys) {
            SceneState warm(sceneNamed(command));
            warm.load({});
            for (const Changes& changes : journey) {
                warm.settings.apply(changes);
                SceneState cold = warm;
                cold.cache = std::make_shared<Cache>();
                const auto resultOf = [](const SceneState& state) {
                    return rawBytes(WorkloadRunner()
                                        .run(state.plan({}, {})->workload(), {}, Backend::Cpu, {})
                                        .results[0]);
                };
                QVERIFY2(resultOf(warm) == resultOf(cold), qPrintable(command + (u' ' + changes.firstKey())));
            }
        }
    }
};

const bool registeredSessionTest = registerSuite<SessionTest>("app/work/session");

} // namespace
} // namespace warpscope::test

#include "session_test.moc"
