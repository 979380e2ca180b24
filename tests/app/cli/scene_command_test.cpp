#include "app/scenes/common/sample_data.h"
#include "app/scenes/mandelbrot/decoder_scene.h"
#include "app/scenes/registry.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"

#include <QImage>
#include <QJsonArray>

namespace warpscope::test {
namespace {

class SceneCommandTest : public Suite {
    Q_OBJECT

    Finished run(const QStringList& words) const {
        QFile::remove(scratch("out.npy"));
        return command(words + QStringList{"--backend", backend(), "--json", "--out", scratch("out.npy")});
    }

    Array output() const { return loadNpy(scratch("out.npy")); }

private Q_SLOTS:
    void everySceneRunsWithoutADisplay() {
        for (const QString& scene : sceneCommands()) {
            const Finished finished =
                program({scene, "--backend", backend(), "--json", "--out", scratch(scene + ".png")},
                        {"DISPLAY", "WAYLAND_DISPLAY"});
            QVERIFY2(finished.status == 0, qPrintable(finished.err));
            QCOMPARE(finished.json()["backend"], backend());
            QVERIFY(finished.json()["timings_ms"].toObject()["kernel"].toDouble() > 0);
            const QImage picture(scratch(scene + ".png"));
            QVERIFY(picture.width() > 100);
            QVERIFY(picture != picture.mirrored(true, false));
        }
    }

    void mandelbrotPixelsLieWhereTheManualSays() {
        // c runs over {−1, 1} + {2, 0}i.
        QCOMPARE(run({"mandelbrot", "--re", "0", "--im", "1", "--zoom", "1", "--size", "2x2"}).status, 0);
        QCOMPARE(firstDifference(arrayOf<std::int64_t>({2, 2}, {1, 1, -1, 3}), output()), "");
    }

    void theSampleMessageIsDecoded() {
        const Finished finished =
            run({"mandelbrot", "--decode", writeScratch("puzzle.gif", gifBytes(decoderSample().samples))});
        QCOMPARE(finished.json()["differing_pixels"], 37 * 43);
        QCOMPARE(firstDifference(sampleMessage(), output()), "");
        VERIFY_CONTAINS(run({"mandelbrot", "--decode", "sample", "--iterations", "100"}).err,
                        "the iteration limit does not match this image");
    }

    void theSamplePosterIsRestored() {
        QCOMPARE(run({"unscramble"}).json()["marker"], "#2bffc8");
        QCOMPARE(firstDifference(permuted(paintLandscape(715, 900, Hour::Dusk).samples, {1, 0, 2}),
                                 permuted(output(), {1, 0, 2}).slice(5, 715)),
                 "");
    }

    void rowsWithoutAMarkerAreCounted() {
        const QString path =
            writeScratch("rows.gif", gifBytes(arrayOf<std::uint8_t>({2, 3}, {4, 5, 6, 4, 7, 8})));
        QCOMPARE(run({"unscramble", path, "--marker", "5"}).json()["rows_without_marker"], 1);
        QCOMPARE(firstDifference(arrayOf<std::uint8_t>({2, 3}, {5, 6, 4, 4, 7, 8}), output()), "");
    }

    void anImageIsPooledPerChannel() {
        QImage image(2, 2, QImage::Format_RGB888);
        image.fill(qRgb(1, 2, 3));
        image.setPixel(1, 0, qRgb(90, 0, 0));
        image.setPixel(0, 1, qRgb(0, 80, 0));
        QCOMPARE(
            run({"maxpool", writeScratch("four.png", imageBytes(image)), "--indices", scratch("indices.npy")})
                .status,
            0);
        QCOMPARE(firstDifference(arrayOf<std::uint8_t>({1, 1, 3}, {90, 80, 3}), output()), "");
        QCOMPARE(
            firstDifference(arrayOf<std::int64_t>({1, 1, 3}, {1, 2, 0}), loadNpy(scratch("indices.npy"))),
            "");
    }

    void scannerTextIsCroppedAndResampled() {
        QByteArray text;
        for (int i = 0; i < 2 * 2048; ++i)
            text += QByteArray::number(i) + "\r\n";
        const float table[] = {0, 0.5, 1499};
        const QStringList words{
            "fingerprint",   writeScratch("frame.txt", text),
            "--stage",       "resampled",
            "--calibration", writeScratch("table.bin", {reinterpret_cast<const char*>(table), sizeof table})};
        VERIFY_CONTAINS(run(words).err, "299:1799");
        QCOMPARE(firstDifference(arrayOf<float>({2, 3}, {299, 299.5, 1798, 2347, 2347.5, 3846}), output()),
                 "");
        QCOMPARE(command(words +
                         QStringList{"--backend", backend(), "--crop", "1:1501", "--out", scratch("out.txt")})
                     .status,
                 0);
        QCOMPARE(contentsOf(scratch("out.txt")), "1\n1.5\n1500\n2049\n2049.5\n3548\n");
    }

    void theBenchmarkChecksEveryVariant() {
        const QJsonObject report = command({"bench", "--quick", "--json", "--backend", backend()}).json();
        QCOMPARE(report["results_agree"], true);
        QStringList scenes;
        for (const QJsonValue entry : report["cases"].toArray()) {
            scenes << entry["scene"].toString();
            const QJsonValue fastest = entry["variants"].toArray().last();
            QCOMPARE(fastest["role"], onGpu() ? "tuned_gpu" : "tuned_cpu");
            QCOMPARE(fastest["backend"], backend());
            QVERIFY(fastest["kernel"]["median_ms"].toDouble() > 0 && fastest["first_call_ms"].toDouble() > 0);
            QVERIFY(!entry["checks"].toArray().isEmpty());
        }
        scenes.removeDuplicates();
        QCOMPARE(scenes, sceneCommands());
    }
};

const bool registeredSceneCommandTest =
    registerSuite<SceneCommandTest>("app/cli/scene_command", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "scene_command_test.moc"
