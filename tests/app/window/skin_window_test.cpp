#include "app/scenes/registry.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"
#include "tests/support/producer.h"
#include "tests/support/skin_model.h"
#include "tests/support/window.h"

namespace warpscope::test {
namespace {

QJsonValue figureOf(ShownWindow& window, const QString& key) {
    for (const Figure& figure :
         window.session().shown() ? window.shown().presentation.figures : std::vector<Figure>()) {
        if (figure.key == key)
            return figure.value;
    }
    return {};
}

// 100 KiB a frame, so that ten fit in a pipe.
const SkinModel streamed{.frames = 10, .lines = 100, .depths = 256, .top = 50, .curvature = 20};
const Changes streamLayout{{"input", "bscans"}, {"dtype", "f32"}, {"samples", "256"}, {"lines", "100"}};

class SkinWindowTest : public Suite {
    Q_OBJECT

    bool show(ShownWindow& window, const SkinModel& skin, Changes changes = {}) const {
        changes.insert("input", "bscans");
        window.session().open(sceneNamed("fingerprint"),
                              writeScratch(QString("skin%1.npy").arg(skin.frames), npyBytes(skin.bscans())),
                              changes);
        return window.settle();
    }
    static QColor colourAt(ShownWindow& window, int pane, QPointF pixel) {
        return window.canvas().grabFramebuffer().pixelColor(window.place(pane, pixel).toPoint());
    }

private Q_SLOTS:
    void linesWithoutSkinAreMasked() {
        ShownWindow window(processor());
        QVERIFY(show(window, {.frames = 60, .endOfSkin = 200}));
        for (const int print : {0, 1}) {
            QCOMPARE(colourAt(window, print, {100, 10}).saturation(), 0);
            QVERIFY(colourAt(window, print, {260, 10}).saturation() > 100);
        }
        VERIFY_NEAR(figureOf(window, "lines_without_skin").toDouble(), 6000, 600);
    }

    void printsOfAFewFramesAreTallEnoughToRead() {
        ShownWindow window(processor());
        for (const int frames : {10, 1}) {
            QVERIFY(show(window, {.frames = frames, .lines = 1800, .ridgePeriod = 45}));
            for (const int print : {0, 1})
                QVERIFY(window.canvas().paneLayout().box(print).visible().height() >= 25);
        }
    }

    void aClickOnTheSlowAxisCutChoosesItsFrame() {
        ShownWindow window(processor());
        QVERIFY(show(window, {.frames = 50}));
        window.drag(window.place(7, {12.5, 100}), window.place(7, {12.5, 100}));
        QTRY_COMPARE(window.setting("frame"), "12");
    }

    void theVolumeTurnsWithADragAndIsTimed() {
        ShownWindow window(processor());
        QVERIFY(show(window, {.frames = 50}, {{"view", "volume"}}));
        QCOMPARE(window.shown().frame.path, onGpu() ? DisplayPath::Interop : DisplayPath::Cpu);
        const QImage before = window.canvas().grabFramebuffer();
        const QPointF centre = QRectF(window.canvas().rect()).center();
        const double height = window.canvas().height();
        window.drag(centre, centre + QPointF(height / 4, height / 9));
        QVERIFY(window.settle());
        VERIFY_NEAR(window.setting("azimuth").toDouble(), 30 - 45, 1);
        VERIFY_NEAR(window.setting("elevation").toDouble(), 40 + 20, 1);
        QVERIFY(window.canvas().grabFramebuffer() != before);
        window.turnWheel(centre, 2);
        QTRY_VERIFY(std::abs(window.setting("zoom").toDouble() - 1.5625) < 1e-3);
        QTRY_VERIFY_WITH_TIMEOUT(window.isComplete(), patienceMs);
        QCOMPARE(window.timing().job.items,
                 window.shown().screen.canvas.width() * window.shown().screen.canvas.height());
        VERIFY_CONTAINS(window.labelText("verdict"), "agree");

        // In the other views a drag pans, as before.
        window.session().change({{"view", "prints"}});
        QVERIFY(window.settle());
        const QString azimuth = window.setting("azimuth");
        window.drag(window.place(0, {100, 20}), window.place(0, {200, 20}));
        QCOMPARE(window.setting("azimuth"), azimuth);
    }

    void aLiveScanGrowsAsFramesComeAndSavesTheBitsOfItsFile() {
        const Array bscans = streamed.bscans();
        Producer producer(scratch("live"));
        ShownWindow window(processor());
        window.session().open(sceneNamed("fingerprint"), scratch("live"), streamLayout);
        QTRY_VERIFY_WITH_TIMEOUT(window.message().contains("Waiting for the producer"), patienceMs);
        QVERIFY(producer.send(rawBytes(bscans.slice(0, 4))));
        QTRY_COMPARE_WITH_TIMEOUT(figureOf(window, "frames"), 4, patienceMs);
        QCOMPARE(window.message(), "");
        QCOMPARE(window.shown().frame.panes.at(4).title, "B-scan 3");
        VERIFY_CONTAINS(window.labelText("timedJob"), "lines per second; 0 frames dropped");

        // A setting that reads the input again must not lose the stream's place.
        QVERIFY(producer.send(rawBytes(bscans.slice(4, 6)).left(1000)));
        window.session().change({{"encoding", "UTF-8"}});
        QTRY_VERIFY_WITH_TIMEOUT(window.shown().state.settings.text("encoding") == "UTF-8" &&
                                     window.shown().presentation.notes.join(u' ').contains("has stalled"),
                                 patienceMs);
        QVERIFY(producer.send(rawBytes(bscans.slice(4, 6)).mid(1000) + "torn"));
        producer.finish();
        QTRY_VERIFY_WITH_TIMEOUT(window.isComplete(), patienceMs);
        VERIFY_CONTAINS(window.shown().presentation.notes.join(u' '),
                        "Whole frames: 10. It stopped in the middle of a frame");
        QCOMPARE(figureOf(window, "frames_dropped"), 0);

        window.session().saveOutput("save-internal", scratch("live.npy"));
        QTRY_VERIFY_WITH_TIMEOUT(!window.session().isSaving(), patienceMs);
        command({"fingerprint", writeScratch("file.npy", npyBytes(bscans)), "--input", "bscans", "--backend",
                 backend(), "--stage", "internal", "--out", scratch("print.npy")});
        QCOMPARE(firstDifference(loadNpy(scratch("print.npy")), loadNpy(scratch("live.npy"))), "");
    }

    void cancellingPausesALiveScanAndLosesNoFrame() {
        const Array bscans = streamed.bscans();
        const Producer producer(scratch("paused"));
        ShownWindow window(processor());
        window.session().open(sceneNamed("fingerprint"), scratch("paused"), streamLayout);
        QVERIFY(producer.send(rawBytes(bscans.slice(0, 3))));
        QTRY_COMPARE_WITH_TIMEOUT(figureOf(window, "frames"), 3, patienceMs);
        window.session().cancel();
        QVERIFY(producer.send(rawBytes(bscans.slice(3, 4))));
        QTRY_VERIFY_WITH_TIMEOUT(window.isComplete(), patienceMs);
        QCOMPARE(window.setting("play"), "false");
        VERIFY_CONTAINS(window.shown().presentation.notes.join(u' '), "is paused");
        QCOMPARE(figureOf(window, "frames"), 3);
        window.session().change({{"play", "true"}});
        QTRY_COMPARE_WITH_TIMEOUT(figureOf(window, "frames"), 7, patienceMs);
    }

    void aLongLiveScanShowsItsLatestFrames() {
        const Array bscans = streamed.bscans();
        const Producer producer(scratch("long"));
        ShownWindow window(processor());
        Changes changes = streamLayout;
        changes.insert("keep-frames", "6");
        window.session().open(sceneNamed("fingerprint"), scratch("long"), changes);
        QVERIFY(producer.send(rawBytes(bscans)));
        QTRY_VERIFY_WITH_TIMEOUT(figureOf(window, "frames_received") == 10 &&
                                     window.shown().presentation.liveTiming.bars.back().value == "0",
                                 patienceMs);
        VERIFY_CONTAINS(window.shown().presentation.notes.join(u' '), "Only the last 6 frames");
        command({"fingerprint", writeScratch("last.npy", npyBytes(bscans.slice(4, 6))), "--input", "bscans",
                 "--backend", backend(), "--stage", "surface", "--out", scratch("print.npy")});
        QCOMPARE(firstDifference(loadNpy(scratch("print.npy")),
                                 window.shown().presentation.panes.front().picture.values),
                 "");
    }
};

const bool registeredSkinWindowTest =
    registerSuite<SkinWindowTest>("app/window/skin_window", {.eachBackend = true, .display = true});

} // namespace
} // namespace warpscope::test

#include "skin_window_test.moc"
