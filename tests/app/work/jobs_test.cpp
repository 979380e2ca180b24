#include "app/scenes/registry.h"
#include "app/tours/tour_file.h"
#include "app/tours/tour_player.h"
#include "app/work/frame_analyser.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"

namespace warpscope::test {
namespace {

/// The session's threads, without a window. The threads preset runs this under ThreadSanitizer.
class JobsTest : public Suite {
    Q_OBJECT

    static constexpr int patience = 400'000;

    Screen screen() const { return {onGpu() ? DisplayPath::HostCopy : DisplayPath::Cpu, {48, 32}, 4096}; }
    QString tensor() const {
        return writeScratch("a.npy", npyBytes(Dice(1).integers({ElementType::Float32, {3, 60, 60}}, 0, 99)));
    }

private Q_SLOTS:
    void theLastOfManyRequestsIsWhatIsShown() {
        Session session(onGpu() ? Backend::Cuda : Backend::Cpu);
        FrameAnalyser analyser;
        session.setScreen(screen());
        const QString path = tensor();
        const QString rows =
            writeScratch("b.gif", gifBytes(Dice(2).integers({ElementType::UInt8, {30, 40}}, 0, 255)));
        Dice dice(3);
        const std::function<void()> actions[] = {
            [&] {
                session.open(sceneNamed("maxpool"), path, {{"kernel", QString::number(dice.between(1, 9))}});
            },
            [&] {
                session.open(sceneNamed("unscramble"), rows, {{"progress", dice.oneIn(2) ? "1" : "0.5"}});
            },
            [&] {
                session.open(sceneNamed("mandelbrot"), {},
                             {{"re", "0"},
                              {"im", "1"},
                              {"zoom", QString("1e%1").arg(dice.between(1, 40))},
                              {"iterations", "200"}});
            },
            [&] { session.change({{"colour-map", dice.oneIn(2) ? "ice" : "auto"}}); },
            [&] { session.inspect({0, {1, 1}}); },
            [&] { session.shown() ? analyser.countValues(session.shown()->frame.panes[0].picture) : void(); },
            [&] { session.save(scratch("saved.png")); },
            [&] { session.cancel(); }};
        for (int i = 0; i < 300; ++i) {
            actions[dice.between(0, std::size(actions) - 1)]();
            QTest::qWait(dice.between(0, 20));
        }
        session.open(sceneNamed("maxpool"), path, {{"kernel", "10"}});
        QTRY_VERIFY_WITH_TIMEOUT(session.isSettled() && !session.isSaving(), patience);
        QCOMPARE(session.shown()->run.results[0].shape(), (Shape{3, 6, 6}));
    }

    void aHurriedShowEndsOnItsLastStep() {
        tensor();
        const QByteArray steps =
            "[[step]]\nscene = 'maxpool'\ninput = 'a.npy'\n[[step]]\nparameters.kernel = 5\nmove = 0.1\n";
        Session session(onGpu() ? Backend::Cuda : Backend::Cpu);
        session.setScreen(screen());
        TourPlayer player(
            session,
            std::make_shared<LoadedTour>(readTour(writeScratch("a.toml", steps.repeated(8))), WorkContext()),
            [] { return Cameras(); });
        player.cutTo(0);
        for (Dice dice(4); player.step() < 15 || player.isMoving(); QTest::qWait(dice.between(0, 150)))
            player.next();
        QTRY_VERIFY_WITH_TIMEOUT(player.isIdle(), patience);
        QCOMPARE(session.shown()->state.settings.text("kernel"), "5");
        QVERIFY(player.caption(15).bars.at(1).length > 0);
    }
};

const bool registeredJobsTest = registerSuite<JobsTest>("app/work/jobs", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "jobs_test.moc"
