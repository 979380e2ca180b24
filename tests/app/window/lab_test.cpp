#include "app/lab/lab.h"
#include "app/lab/recording_box.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace warpscope::test {
namespace {

class LabTest : public Suite {
    Q_OBJECT

    [[nodiscard]] static bool finish(ShownWindow& window, const Lab& lab) {
        return window.settle() && QTest::qWaitFor([&] { return !lab.isBusy(); }, patienceMs);
    }

private Q_SLOTS:
    void aRungDrivesThePictureAndShowsItsSource() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("maxpool"));
        Lab& lab = window.openLab("ladder");
        QVERIFY(finish(window, lab));
        auto* rungs = lab.findChild<QTreeWidget*>("rungs");
        rungs->setCurrentItem(rungs->topLevelItem(2));
        QVERIFY(finish(window, lab));
        QCOMPARE(window.shown().state.settings.text("variant"), "thread-a-plane");
        VERIFY_CONTAINS(lab.findChild<QPlainTextEdit*>()->toPlainText(), "__global__ void poolByPlane");
        VERIFY_CONTAINS(window.labelText("launchFacts"),
                        onGpu() ? "a thread a plane: grid 1," : "As recorded");
        QVERIFY(rungs->topLevelItem(onGpu() ? 2 : 1)->text(1).endsWith(u's') ||
                rungs->topLevelItem(2)->text(1).endsWith(u'%'));
        // The recording is of a GPU, and must not pass for this machine's.
        QCOMPARE(rungs->isColumnHidden(2), onGpu());
        QCOMPARE(rungs->topLevelItem(5)->text(1) == u"–", !onGpu());
        QCOMPARE(window.message(), "");
        QTRY_VERIFY_WITH_TIMEOUT(window.isComplete(), patienceMs);
    }

    void aSavedReportStandsBesideTheLiveFigures() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("maxpool"));
        Lab& lab = window.openLab("ladder");
        QVERIFY(finish(window, lab));
        auto* box = lab.findChild<RecordingBox*>();
        const auto recordedCaption = [&] {
            for (const QLabel* label : lab.findChildren<QLabel*>()) {
                if (label->isVisible() && label->text().contains("\nRecorded on"))
                    return label->text();
            }
            return QString();
        };
        const auto openLast = [&](const QString& path) {
            QTest::keyClick(box, Qt::Key_Home);
            window.answerFileDialog(path, [&] { QTest::keyClick(box, Qt::Key_End); });
        };
        openLast(writeScratch("mine.json", contentsOf(":/reports/h200.json").replace("H200", "Other")));
        VERIFY_CONTAINS(recordedCaption(), "Other");
        QTest::keyClick(box, Qt::Key_Up);
        VERIFY_CONTAINS(recordedCaption(), "H200");

        openLast(writeScratch("broken.json", "{"));
        VERIFY_CONTAINS(window.message(), "broken.json");
        QCOMPARE(recordedCaption(), "");
        QCOMPARE(box->count(), 4);
    }

    void theDifferenceLightsUpOnlyWhatIsWrong() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("maxpool"));
        const Lab& lab = window.openLab("difference");
        const auto brightest = [&] {
            const Array pixels = window.canvas().readBack(2);
            double red = 0;
            for (std::int64_t index = 0; index < pixels.count(); index += 4)
                red = std::max(red, pixels.at(index));
            return red;
        };
        QVERIFY(finish(window, lab));
        QCOMPARE(window.labelText("differenceVerdict"), "They agree");
        QVERIFY(brightest() < 10);
        if (onGpu()) {
            window.session().change({{"variant", "racing-threads"}});
            QVERIFY(finish(window, lab));
            QCOMPARE(window.labelText("differenceVerdict"), "They differ");
            QVERIFY(brightest() > 200);
        }
        window.openLab("roofline");
        QCOMPARE(window.canvas().paneLayout().paneCount(), 2);
    }

    void aQuickRaceIsReplayedInSlowMotionAndSaysSo() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("unscramble"));
        const Lab& lab = window.openLab("race");
        QVERIFY(finish(window, lab));
        VERIFY_CONTAINS(window.labelText("raceMode"), "Slow-motion replay");
        QVERIFY(window.labelText("clock0") != window.labelText("clock1"));

        window.session().cancel();
        QCOMPARE(window.labelText("raceMode"), "Stopped");
        for (QPushButton* button : lab.findChildren<QPushButton*>()) {
            if (button->text() == u"Race Again")
                button->click();
        }
        QTRY_VERIFY_WITH_TIMEOUT(window.labelText("raceMode").contains("Slow-motion replay"), patienceMs);
    }

    void everyTabServesEveryScene() {
        ShownWindow window(processor());
        for (const auto& [command, flag] :
             {std::pair("mandelbrot", "decode"), {"fingerprint", ""}, {"network", ""}}) {
            QVERIFY(window.showScene(command, flag));
            for (const char* tab : {"difference", "break-even"}) {
                QVERIFY(finish(window, window.openLab(tab)));
                QCOMPARE(window.message(), "");
            }
        }
        window.openLab("race");
        QVERIFY(window.showScene("mandelbrot"));
    }

    void aWatchedNetworkGrowsAndACellOfTheMapOpens() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("network"));
        window.session().change({{"epochs", "6"}});
        QVERIFY(window.settle());
        const QList<QPointF> curve = window.shown().presentation.charts[0].traces[0].points;
        std::vector<qsizetype> lengths;
        const auto watching = connect(&window.session(), &Session::pictureChanged, [&] {
            lengths.push_back(window.shown().presentation.charts[0].traces[0].points.size());
        });
        window.session().change({{"watch", "true"}});
        QVERIFY(window.settle());
        disconnect(watching);
        QVERIFY(lengths.front() == 1 && lengths.size() >= 6);
        QCOMPARE(window.shown().presentation.charts[0].traces[0].points, curve);

        window.session().change({{"networks", "256"}, {"epochs", "1"}});
        QVERIFY(window.settle());
        window.drag(window.place(0, {12.5, 4.5}), window.place(0, {12.5, 4.5}));
        QTRY_COMPARE(window.setting("networks"), "1");
        QCOMPARE(window.setting("rate") + u' ' + window.setting("start"), "1 4");
    }
};

const bool registeredLabTest =
    registerSuite<LabTest>("app/window/lab", {.eachBackend = true, .display = true});

} // namespace
} // namespace warpscope::test

#include "lab_test.moc"
