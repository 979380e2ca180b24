#include "app/scenes/registry.h"
#include "app/window/import_dialog.h"
#include "compute/fingerprint/simulation.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"
#include "tests/support/window.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <cmath>

namespace warpscope::test {
namespace {

class FingerprintWindowTest : public Suite {
    Q_OBJECT

    static bool showSample(ShownWindow& window, Changes changes) {
        changes.insert("sample", "small");
        window.session().open(*findScene("fingerprint"), {}, changes);
        return window.settle();
    }

private Q_SLOTS:
    void aCropEdgeCanBeDragged() {
        ShownWindow window(processor());
        QVERIFY(showSample(window, {{"view", "spectra"}}));
        window.drag(window.place(0, {299, 100}), window.place(0, {600, 100}));
        QVERIFY(window.settle());
        QCOMPARE(window.shown().state.settings.text("crop"), "600:1799");
    }

    void aClickOnAPrintCutsThroughIt() {
        ShownWindow window(processor());
        QVERIFY(showSample(window, {}));
        window.drag(window.place(1, {30.5, 100.5}), window.place(1, {30.5, 100.5}));
        QTRY_COMPARE(window.setting("frame"), "100");
        QVERIFY(window.settle());
        QCOMPARE(window.shown().frame.panes.at(4).title, "B-scan 100 of a simulated fingertip");
        const auto surface = std::ranges::find(window.shown().frame.marks, Mark::Style::Dots, &Mark::style);
        VERIFY_NEAR(surface->points.at(30).y(),
                    fingerprint::Fingertip().truthAt(100, 30).surface *
                        fingerprint::simulatedBinsPerFringe({299, 1799}),
                    8);
    }

    void theWipeShowsEachCalibrationOnItsSide() {
        ShownWindow window(processor());
        QVERIFY(showSample(window, {{"view", "calibration"}}));
        // The status line grows by a pixel when it gets its text, and the canvas shrinks.
        QTest::qWait(100);
        const QImage before = window.canvas().grabFramebuffer();
        window.drag(window.place(0, {80, 300}), window.place(0, {40, 300}));
        QVERIFY(window.settle());
        VERIFY_NEAR(window.setting("divider").toDouble(), 0.25, 0.005);
        const QImage after = window.canvas().grabFramebuffer();
        const auto strip = [&](double line) {
            return QRectF(window.place(0, {line, 50}), window.place(0, {line + 10, 300})).toRect();
        };
        QCOMPARE(before.copy(strip(10)), after.copy(strip(10)));
        QVERIFY(before.copy(strip(60)) != after.copy(strip(60)));
        QCOMPARE(before.copy(strip(120)), after.copy(strip(120)));
    }

    void aLiveScanBuildsThePrintUp() {
        ShownWindow window(processor());
        QVERIFY(showSample(window, {{"frame", "0"}, {"play", "true"}}));
        QTRY_VERIFY_WITH_TIMEOUT(window.shown().state.settings.text("frame").toInt() >= 4, patienceMs);
        const Array print = window.shown().frame.panes.front().picture.values;
        QVERIFY(std::isfinite(print.at(4 * 160)));
        QVERIFY(std::isnan(print.at(127 * 160)));
    }

    void aRawFileIsDescribedBeforeItOpens() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("maxpool"));
        window.drop({writeScratch("scan.raw",
                                  QByteArray(64, '\0') +
                                      rawBytes(fingerprint::Fingertip{.frames = 2, .lines = 20}.scan()))});
        QTRY_VERIFY_WITH_TIMEOUT(window.findChild<ImportDialog*>(), patienceMs);
        QDialog* dialog = window.findChild<ImportDialog*>();
        QTRY_VERIFY(window.labelText("importVerdict").contains("1×40×2048"));
        QCOMPARE(dialog->findChild<QLineEdit*>("offset")->text(), "64");
        window.enter("samples", "2000");
        QTRY_VERIFY(window.labelText("importVerdict").contains("left over"));
        window.enter("samples", "2048");
        window.enter("lines", "20");
        QTRY_VERIFY(window.labelText("importVerdict").contains("2×20×2048"));
        dialog->accept();
        QVERIFY(window.settle());
        QCOMPARE(window.shown().frame.panes.front().size(), QSize(2048, 20));
    }

    void aLongVolumeCanBeCancelledAndGoneOnWith() {
        ShownWindow window(processor());
        // Zeros that take no room on the disk.
        QFile file(writeScratch("long.raw", QByteArray(4096, '\0')));
        QVERIFY(file.resize(qint64{4096} * 50 * 100'000));
        window.session().open(*findScene("fingerprint"), file.fileName(), {{"lines", "50"}});
        QTRY_VERIFY_WITH_TIMEOUT(window.session().shareDone() > 0, patienceMs);
        const double reached = *window.session().shareDone();
        window.session().cancel();
        QVERIFY(window.session().isSettled());
        VERIFY_CONTAINS(window.shown().presentation.notes.join(u' '), "of 100000 frames");
        window.session().change({{"frame", "7"}});
        QTRY_VERIFY_WITH_TIMEOUT(
            window.shown().state.settings.text("frame") == "7" && window.session().shareDone(), patienceMs);
        QVERIFY(window.session().shareDone() > reached);
    }
};

const bool registeredFingerprintWindowTest = registerSuite<FingerprintWindowTest>(
    "app/window/fingerprint_window", {.eachBackend = true, .display = true});

} // namespace
} // namespace warpscope::test

#include "fingerprint_window_test.moc"
