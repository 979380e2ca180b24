#include "app/files/stored/preferences.h"
#include "app/model/format.h"
#include "app/scenes/registry.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"
#include "tests/support/window.h"
#include "widgets/plots/histogram_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSignalSpy>

namespace warpscope::test {
namespace {

class InspectionTest : public Suite {
    Q_OBJECT

    QString writeValues(float last = 7) const {
        return writeScratch(
            "a.npy", npyBytes(arrayOf<float>({2, 4}, {0, 2, NAN, HUGE_VALF, 5, -HUGE_VALF, 10, last})));
    }

private Q_SLOTS:
    void theHistogramCountsAndItsHandlesSetTheLevels() {
        ShownWindow window(processor());
        window.drop({writeValues()});
        QVERIFY(window.settle());
        window.choose("Histogram");
        auto* view = window.findChild<HistogramView*>();
        window.session().change({{"pane", "0"}});
        QTRY_COMPARE(view->histogram().minusInfinities, 1);
        QCOMPARE(std::pair(view->histogram().nans, view->histogram().plusInfinities),
                 (std::pair<std::int64_t, std::int64_t>(1, 1)));
        QCOMPARE(view->histogram().bins.front(),
                 (std::vector<std::int64_t>{1, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1}));
        const auto job = window.shown().job;
        QTest::mouseClick(view, Qt::LeftButton, {}, QPoint(qRound(view->xOf(7)), 50));
        QVERIFY(window.settle());
        VERIFY_NEAR(window.shown().frame.panes[1].picture.range.high, 7, 0.05);
        QCOMPARE(window.shown().job, job);
    }

    void aPictureBeyondTheTextureShowsItsOwnPixelsUpClose() {
        ShownWindow window(processor());
        const Array wide = Dice(1).integers({ElementType::UInt16, {4, 40'001}}, 0, 9999);
        window.session().open(sceneNamed("maxpool"), writeScratch("wide.npy", npyBytes(wide)));
        QVERIFY(window.settle());
        window.turnWheel(window.place(0, {30'001.5, 2}), 38);
        QTRY_VERIFY(!window.canvas().closeUps().empty());
        const CloseUp closeUp = window.canvas().closeUps().front();
        QVERIFY(closeUp.addsDetail && closeUp.showsValues && closeUp.area.columnStep == 1);
        QCOMPARE(sampleTexts(closeUp.values, 30'001 - closeUp.area.left, 2 - closeUp.area.top),
                 QStringList(QString::number(wide.at(2 * 40'001 + 30'001))));
        const std::uint8_t* colour =
            closeUp.pixels.data<std::uint8_t>() +
            4 * ((2 - closeUp.area.top) * closeUp.area.width + 30'001 - closeUp.area.left);
        QCOMPARE(window.canvas().grabFramebuffer().pixelColor(window.place(0, {30'001.5, 2.12}).toPoint()),
                 QColor(colour[0], colour[1], colour[2]));
    }

    void aWipeShowsEachPaneOnItsSide() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("unscramble"));
        window.choose("Wipe or Side by Side");
        QVERIFY(window.settle());
        window.drag(window.place(1, {360, 450}), window.place(1, {180, 450}));
        QVERIFY(window.settle());
        VERIFY_NEAR(window.setting("divider").toDouble(), 0.25, 0.01);
        QCOMPARE(window.canvas().paneLayout().paneAt(window.place(1, {150, 9})), 0);
        QCOMPARE(window.canvas().paneLayout().paneAt(window.place(1, {210, 9})), 1);
    }

    void aRowIsNudgedAndThatIsUndone() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("unscramble"));
        const Array before = window.canvas().readBack(1);
        window.turnWheel(window.place(1, {300, 100.5}), 12);
        window.hover(window.place(1, {300, 100.5}));
        QTest::keyClick(&window.canvas(), Qt::Key_Right, Qt::ShiftModifier | Qt::ControlModifier);
        QCOMPARE(window.setting("nudges"), "100-899:1");
        QVERIFY(window.settle());
        QVERIFY(!firstDifference(before, window.canvas().readBack(1)).isEmpty());
        window.choose("Undo");
        QVERIFY(window.settle());
        QCOMPARE(firstDifference(before, window.canvas().readBack(1)), "");
        window.choose("Redo");
        QCOMPARE(window.setting("nudges"), "100-899:1");
    }

    void aNudgeOfTheOldPictureLeavesANewInputAlone() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("unscramble"));
        Session& session = window.session();
        const QSignalSpy nudges(&window.canvas(), &Canvas::nudged);
        bool hasTried = false;
        const QObject listener;
        connect(&session, &Session::stateChanged, &listener, [&] {
            if (session.state().document != window.shown().state.document && !std::exchange(hasTried, true)) {
                window.hover(window.place(1, {300, 100.5}));
                QTest::keyClick(&window.canvas(), Qt::Key_Right, Qt::ShiftModifier);
            }
        });
        const QString path = writeScratch("new.png", imageBytes(window.grab().toImage()));
        session.open(sceneNamed("unscramble"), path, {});
        QVERIFY(window.settle());
        QCOMPARE(nudges.size(), 1);
        QCOMPARE(window.shown().state.path, path);
        QCOMPARE(window.setting("nudges"), "");
    }

    void aPictureGoesThroughTheClipboard() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("maxpool"));
        QGuiApplication::clipboard()->clear();
        window.choose("Copy Picture");
        QTRY_COMPARE(QGuiApplication::clipboard()->image().size(), QSize(240, 300));
        window.choose("Paste");
        QTRY_COMPARE_WITH_TIMEOUT(window.shown().frame.panes.back().size(), QSize(120, 150), patienceMs);
    }

    void aFileIsRememberedAndReadAgainWhenItChanges() {
        ShownWindow window(processor());
        const QString path = writeValues();
        window.drop({path});
        QVERIFY(window.settle());
        QCOMPARE(Preferences::read().recentFiles.value(0), path);
        writeValues(99);
        QTRY_COMPARE_WITH_TIMEOUT(window.shown().frame.panes[0].picture.range.high, 99, patienceMs);
        writeScratch("a.npy", contentsOf(path).chopped(5));
        QTRY_VERIFY_WITH_TIMEOUT(window.message().contains("truncated"), patienceMs);
        QFile::remove(path);
        QTRY_VERIFY_WITH_TIMEOUT(window.message().contains("no longer exists"), patienceMs);
        QCOMPARE(window.shown().frame.panes[0].picture.range.high, 99);
    }
};

const bool registeredInspectionTest =
    registerSuite<InspectionTest>("app/window/inspection", {.eachBackend = true, .display = true});

} // namespace
} // namespace warpscope::test

#include "inspection_test.moc"
