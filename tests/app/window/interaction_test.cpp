#include "app/scenes/mandelbrot/decoder_scene.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"
#include "tests/support/window.h"

#include <QDockWidget>
#include <QSlider>

namespace warpscope::test {
namespace {

class InteractionTest : public Suite {
    Q_OBJECT

    QString writeTensor() const {
        return writeScratch("<b>%1.npy", npyBytes(arrayOf<float>({2, 4}, {1, 2, 3, 4, 5, 6, 8.5, 7})));
    }

private Q_SLOTS:
    void theWheelZoomsAtTheCursorAndFFits() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("mandelbrot"));
        QTRY_VERIFY_WITH_TIMEOUT(window.isComplete(), patienceMs);
        const QPointF cursor(100, 150);
        const auto underCursor = [&] {
            const QPointF apart = (cursor - QRectF(window.canvas().rect()).center()) * 4 /
                                  window.setting("zoom").toDouble() / window.canvas().height();
            return QPointF(window.setting("re").toDouble() + apart.x(),
                           window.setting("im").toDouble() - apart.y());
        };
        const Settings home = window.session().state().settings;
        const QPointF before = underCursor();
        window.turnWheel(cursor, 5);
        QVERIFY(window.settle());
        VERIFY_NEAR(window.setting("zoom").toDouble() / home.text("zoom").toDouble(), 3.0518, 1e-3);
        VERIFY_NEAR((underCursor() - before).manhattanLength(), 0, 1e-5);

        window.drag({300, 300}, cursor);
        QVERIFY((underCursor() - before).manhattanLength() > 0.1);
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QTest::keyClick(&window.canvas(), Qt::Key_F);
        QCOMPARE(window.session().state().settings, home);
    }

    void anImagePansAndZoomsInPlace() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("maxpool"));
        const QPointF cursor = window.place(0, {200, 250});
        window.turnWheel(cursor, 6);
        VERIFY_NEAR((window.place(0, {200, 250}) - cursor).manhattanLength(), 0, 1e-6);
        window.drag(cursor, cursor + QPointF(30, -20));
        VERIFY_NEAR((window.place(0, {200, 250}) - cursor - QPointF(30, -20)).manhattanLength(), 0, 1e-6);
    }

    void hoveringAnOutputNamesItsWinner() {
        ShownWindow window(processor());
        window.drop({writeTensor()});
        QVERIFY(window.settle());
        QCOMPARE(window.windowTitle(), "<b>%1.npy – Warpscope");
        window.hover(window.place(1, {1.5, 0.5}));
        QTRY_COMPARE(window.labelText("readout"), "x 1, y 0 · 8.5 · won by x 2, y 1");
    }

    void aClickPicksTheMarkerAndTheSliderMovesRows() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("unscramble"));
        window.drop(
            {writeScratch("rows.gif", gifBytes(arrayOf<std::uint8_t>({2, 4}, {4, 5, 6, 7, 6, 7, 4, 5})))});
        QVERIFY(window.settle());
        window.drag(window.place(0, {2.5, 0.5}), window.place(0, {2.5, 0.5}));
        QTRY_COMPARE(window.setting("marker"), "6");
        QVERIFY(window.settle());
        QCOMPARE(firstDifference(arrayOf<std::uint8_t>({2, 4}, {6, 7, 4, 5, 6, 7, 4, 5}),
                                 toHost(window.shown().run.results[0])),
                 "");
        window.findChild<QSlider*>("progress")->setValue(50);
        QVERIFY(window.settle());
        QCOMPARE(firstDifference(arrayOf<std::uint8_t>({2, 4}, {5, 6, 7, 4, 6, 7, 4, 5}),
                                 toHost(window.shown().run.results[0])),
                 "");
    }

    void aFilePicksItsScene() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("mandelbrot"));
        window.chooseFile("Open", writeScratch("puzzle.dat", gifBytes(decoderSample().samples)));
        QVERIFY(window.settle());
        QCOMPARE(window.shown().state.scene->info().title, "Hidden message");
        QCOMPARE(window.shown().frame.panes.back().size(), QSize(37, 43));
    }

    void badInputLeavesThePictureAlone() {
        ShownWindow window(processor());
        const QString tensor = writeTensor();
        window.drop({tensor});
        QVERIFY(window.settle());
        const Array before = window.canvas().readBack(1);
        const auto check = [&](const QString& cause) {
            QVERIFY(window.settle());
            VERIFY_CONTAINS(window.message(), cause);
            QCOMPARE(window.session().state().path, tensor);
            QCOMPARE(firstDifference(before, window.canvas().readBack(1)), "");
        };
        const std::pair<QString, QString> files[] = {
            {scratch("gone.png"), "no such file"},
            {writeScratch("empty.png", ""), "empty"},
            {writeScratch("short.npy", contentsOf(tensor).chopped(3)), "truncated"},
            {writeScratch("letter.txt", "Dear reader"), "only text"},
            {writeScratch("flat.npy", npyBytes(Array::from<float>({1, 2}))), "two axes"}};
        for (const auto& [path, cause] : files) {
            window.drop({path});
            check(path + ": ");
            check(cause);
        }
        window.enter("kernel", "9");
        check("the window spans 9 rows");
        window.enter("kernel", "two");
        check("Pool size: expected");
        QCOMPARE(window.setting("kernel"), "2");
    }

    void pictureAndNumbersAreSaved() {
        ShownWindow window(processor());
        window.drop({writeTensor()});
        QVERIFY(window.settle());
        window.chooseFile("Save Numbers", scratch("saved.npy"));
        window.chooseFile("Save Picture", scratch("saved.png"));
        QVERIFY(window.settle());
        QCOMPARE(firstDifference(arrayOf<float>({1, 2}, {6, 8.5}), loadNpy(scratch("saved.npy"))), "");
        QCOMPARE(QImage(scratch("saved.png")).size(), QSize(2, 1));
    }

    void theNewestJobWins() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("mandelbrot"));
        window.session().change({{"re", "-1.7548776662"}, {"zoom", "5000"}, {"iterations", "1000000000"}});
        QTest::qWait(100);
        QVERIFY(!window.session().isSettled());
        window.session().change({{"iterations", "50"}});
        QVERIFY(window.settle());
        QCOMPARE(window.shown().state.settings.text("iterations"), "50");
    }

    void thePictureSurvivesAFloatingDock() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("unscramble"));
        const Array before = window.canvas().readBack(1);
        for (const bool floating : {true, false}) {
            window.findChild<QDockWidget*>("timingDock")->setFloating(floating);
            QTest::qWait(100);
            QCOMPARE(firstDifference(before, window.canvas().readBack(1)), "");
        }
    }
};

const bool registeredInteractionTest =
    registerSuite<InteractionTest>("app/window/interaction", {.eachBackend = true, .display = true});

} // namespace
} // namespace warpscope::test

#include "interaction_test.moc"
