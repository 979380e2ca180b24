#include "app/files/output_file.h"
#include "app/files/stored/json_file.h"
#include "app/present/film_dialog.h"
#include "app/present/tour_menu.h"
#include "app/scenes/registry.h"
#include "app/tours/tour_file.h"
#include "tests/support/command.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/common/theme.h"
#include "widgets/forms/command_list.h"

#include <QAccessible>
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>

namespace warpscope::test {
namespace {

const QByteArray threeSteps = R"([[step]]
scene = "maxpool"
caption = "<b>{cpu}"
notes = "Kernel {kernel}"
duration = 0.1
[[step]]
scene = "unscramble"
parameters.progress = 0
duration = 0.1
[[step]]
parameters.progress = 1
move = 3600
)";

class PresentingTest : public Suite {
    Q_OBJECT

    static void press(ShownWindow& window, Qt::Key key) { QTest::keyClick(&window.canvas(), key); }
    [[nodiscard]] bool present(ShownWindow& window, const QByteArray& tour) const {
        window.drop({writeScratch("talk.toml", tour)});
        if (!window.settle())
            return false;
        window.choose("Present");
        return QTest::qWaitFor([&] { return window.tours().presenter() != nullptr; }, patienceMs);
    }

private Q_SLOTS:
    void aRemoteWorksTheShow() {
        ShownWindow window(processor());
        QVERIFY(present(window, threeSteps));
        TourPlayer& player = window.tours().presenter()->player();
        QVERIFY(!window.menuBar()->isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(player.isIdle() && player.caption(1).headline != "…", patienceMs);
        QVERIFY(player.caption(0).text.contains(QRegularExpression("^<b>[0-9.]+.[µm]s")));
        QCOMPARE(player.notes(), "Kernel 2");

        // Prepared ahead, so it is there before any event is handled.
        press(window, Qt::Key_PageDown);
        QCOMPARE(window.shown().state.scene, &sceneNamed("unscramble"));
        press(window, Qt::Key_Period);
        QVERIFY(window.tours().presenter()->isBlank());
        press(window, Qt::Key_Space);
        QVERIFY(!window.tours().presenter()->isBlank() && player.step() == 1);
        press(window, Qt::Key_Right);
        QVERIFY(player.isMoving());
        window.turnWheel(window.place(0, {100, 100}), 3);
        QVERIFY(!player.isMoving() && window.setting("progress").toDouble() < 0.1);
        press(window, Qt::Key_Space);
        QCOMPARE(window.setting("progress"), "1");
        QVERIFY(window.canvas().paneLayout().cameras().empty());
        press(window, Qt::Key_Home);
        press(window, Qt::Key_L);
        QTRY_COMPARE_WITH_TIMEOUT(player.step(), 2, patienceMs);

        for (int times = 0; times < 2; ++times) {
            press(window, Qt::Key_Escape);
            QTRY_VERIFY(!window.tours().presenter());
        }
        QVERIFY(window.isVisible() && window.menuBar()->isVisible());
    }

    void aDialogKeepsItsKeysDuringATalk() {
        ShownWindow window(processor());
        QVERIFY(present(window, threeSteps));
        QInputDialog dialog(&window);
        dialog.open();
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), "b l");
        QCOMPARE(dialog.textValue(), "b l");
        QVERIFY(!window.tours().presenter()->isBlank() && !window.tours().presenter()->player().loops());
    }

    void aMisspeltFigureIsNamedAndTheShowGoesOn() {
        ShownWindow window(processor());
        QVERIFY(present(window, "[[step]]\nscene = 'network'\nparameters.epochs = 1\n"
                                "caption = '{figure.tset_rows}'\n"
                                "[[step]]\ncaption = '{figure.test_rows}'\n"
                                "[[step]]\nnotes = '{figure.typo}'\n"));
        const TourPlayer& player = window.tours().presenter()->player();
        QTRY_VERIFY_WITH_TIMEOUT(player.isIdle(), patienceMs);
        VERIFY_CONTAINS(window.message(), "step 1, line 1: there is no placeholder {figure.tset_rows}");
        VERIFY_CONTAINS(window.message(), "figure.test_rows");

        press(window, Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(player.isIdle(), patienceMs);
        QVERIFY(player.caption(1).text.toInt() > 0);
        QCOMPARE(window.message(), "");

        press(window, Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(player.isIdle(), patienceMs);
        VERIFY_CONTAINS(window.message(), "step 3, line 7: there is no placeholder {figure.typo}");
    }

    void aTourIsMadeInTheWindowAndSurvivesUnsaved() {
        {
            ShownWindow window(processor());
            QVERIFY(window.showScene("maxpool"));
            window.choose("Add This View to the Tour");
            window.session().change({{"kernel", "5"}});
            window.choose("Add This View to the Tour");
            QTest::keyClicks(window.findChild<QPlainTextEdit*>("prose"), "Wider");
        }
        ShownWindow window(processor());
        window.tours().restoreDraft();
        window.chooseFile("Save the Tour", scratch("made.toml"));
        const Tour tour = readTour(scratch("made.toml"));
        QCOMPARE(tour.steps.size(), 2);
        QCOMPARE(tour.steps[1].caption, "Wider");
        QCOMPARE(tour.steps[1].view.parameters, (Changes{{"kernel", "5"}}));
    }

    void aDraftKeepsItsTimesAndAHalfTypedCaption() {
        const QString draft = configPath("unsaved-tour.toml");
        makeFolder(configPath({}));
        QVERIFY(QFile::copy(
            writeScratch("draft.toml", "[[step]]\nscene = 'maxpool'\ncaption = '{cp}'\nduration = 0.25\n"),
            draft));
        {
            ShownWindow window(processor());
            window.tours().restoreDraft();
            QTest::keyClicks(window.findChild<QPlainTextEdit*>("prose"), "In ");
        }
        const TourStep step = readTour(draft, TourChecks::Draft).steps.at(0);
        QVERIFY(QFile::remove(draft));
        QCOMPARE(step.caption, "In {cp}");
        QCOMPARE(step.duration, 0.25);
    }

    void aViewIsSavedAndTheLastOneRestored() {
        View view;
        {
            ShownWindow window(processor());
            window.views().keepLast();
            QVERIFY(window.showScene("maxpool"));
            window.session().change({{"kernel", "3,4"}, {"channel", "red"}});
            QVERIFY(window.settle());
            window.turnWheel(window.place(0, {100, 100}), 4);
            view = window.views().current(true);
            window.chooseFile("Save View", scratch("view.toml"));
            // While it still runs, as after a crash.
            QTRY_VERIFY(QFileInfo::exists(configPath("last-view.toml")) &&
                        readTour(configPath("last-view.toml")).steps[0].view == view);
        }
        for (const bool restores : {true, false}) {
            ShownWindow window(processor());
            restores ? window.views().restoreLast() : window.drop({scratch("view.toml")});
            QVERIFY(window.settle());
            QTRY_COMPARE_WITH_TIMEOUT(window.views().current(true), view, patienceMs);
        }
    }

    void theCopiedCommandSavesTheSamePicture() {
        ShownWindow window(processor());
        const QString place =
            writeScratch("it's $HOME.kfr", "Re: -1.25\nIm: 0.02\nZoom: 90\nIterations: 200\n");
        const QString picture = writeScratch("-a 'b' $(c).png", imageBytes(window.grab().toImage()));
        const std::tuple<QString, QString, Changes> views[] = {
            {"mandelbrot", place, {{"flip", "false"}, {"palette", "#102030,#ffe0a0"}}},
            {"maxpool", picture, {{"kernel", "3"}, {"ceil", "true"}, {"levels", "-5:99"}}},
            {"fingerprint", {}, {{"view", "spectra"}}},
            {"network", {}, {{"epochs", "3"}}}};
        for (const auto& [scene, input, changes] : views) {
            window.session().open(sceneNamed(scene), input, changes);
            QVERIFY(window.settle());
            window.session().save(scratch("window.png"));
            QVERIFY(window.settle());
            window.choose("Copy as Command Line");
            const Finished finished =
                shell(QString(R"(warpscope() { "$WARPSCOPE" "$@" --backend %1; }; )").arg(backend()) +
                          QGuiApplication::clipboard()->text(),
                      scratch({}));
            QVERIFY2(finished.status == 0, qPrintable(finished.err));
            QCOMPARE(QImage(scratch("picture.png")), QImage(scratch("window.png")));
        }
    }

    void theDialogFilmsAZoom() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("mandelbrot"));
        window.session().change({{"zoom", "9"}});
        window.choose("Record a Film…");
        for (const auto& [key, text] : {std::pair("seconds", "0.1"), {"fps", "30"}})
            window.enter(key, text);
        auto* size = window.findChild<FilmDialog*>()->findChild<QLineEdit*>("size");
        size->selectAll();
        QTest::keyClicks(size, "64x48\r");
        window.answerFileDialog(scratch("f.png"), [&] {
            QTest::mouseClick(window.findChild<QWidget*>("record"), Qt::LeftButton);
        });
        QTRY_VERIFY_WITH_TIMEOUT(window.labelText("filmMessage").startsWith("Recorded 3 frames"), patienceMs);
        QCOMPARE(QImage(scratch("f000002.png")).size(), QSize(64, 48));
    }

    void thePaletteRunsACommand() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("maxpool"));
        for (const bool light : {true, false}) {
            window.choose("Find a Command…");
            QTest::keyClicks(window.findChildren<CommandPalette*>().back()->findChild<QLineEdit*>(),
                             "theme LIG\r");
            QTRY_COMPARE(theme::onPanel(theme::panel).lightness() > 200, light);
        }
    }

    void allThatTakesTheFocusHasANameAndNoKeyIsTakenTwice() {
        ShownWindow window(processor());
        for (const Scene* scene : allScenes())
            window.session().select(*scene);
        QStringList nameless;
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const bool isPart = widget->focusProxy() || widget->parentWidget()->focusProxy() ||
                                widget->parentWidget()->inherits("QComboBoxPrivateContainer");
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart &&
                widget->accessibleName().isEmpty() &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless << QString("%1 in %2")
                                .arg(widget->metaObject()->className(),
                                     widget->parentWidget()->metaObject()->className());
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join(", ")));
        QStringList keys;
        for (const QAction* action : window.findChildren<QAction*>())
            keys << QKeySequence::listToString(action->shortcuts()).split("; ", Qt::SkipEmptyParts);
        QCOMPARE(keys.removeDuplicates(), 0);
    }
};

const bool registeredPresentingTest =
    registerSuite<PresentingTest>("app/window/presenting", {.eachBackend = true, .display = true});

} // namespace
} // namespace warpscope::test

#include "presenting_test.moc"
