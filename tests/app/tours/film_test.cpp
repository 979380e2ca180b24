#include "compute/core/blend.h"
#include "compute/core/upload_cache.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"

#include <QDir>
#include <QImage>
#include <QStandardPaths>

namespace warpscope::test {
namespace {

const QByteArray shortTour = R"([[step]]
scene = "mandelbrot"
caption = "It took {cpu}"
duration = 0.2
[[step]]
parameters = { re = "-0.7453", im = "0.1127", zoom = "600" }
move = 4
duration = 0.1
[[step]]
scene = "unscramble"
parameters.progress = 0
duration = 0.2
[[step]]
parameters.progress = 1
camera.zoom = 3
move = 0.5
duration = 0
)";

double meanDistance(const QImage& first, const QImage& second) {
    double sum = 0;
    for (int i = 0; i < first.width() * first.height(); ++i)
        sum += std::abs(qGray(first.pixel(i % first.width(), i / first.width())) -
                        qGray(second.pixel(i % first.width(), i / first.width())));
    return sum / first.width() / first.height();
}

class FilmTest : public Suite {
    Q_OBJECT

    /// `record` in the script records the short tour's 50 frames.
    Finished inFolder(const QString& script) const {
        writeScratch("tour.toml", shortTour);
        return shell(
            QString(
                R"(record() { "$WARPSCOPE" record tour.toml --size 161x91 --fps 10 --backend %1 "$@"; }; )")
                    .arg(backend()) +
                script,
            scratch({}));
    }
    qsizetype pngCount(const QString& folder) const {
        return QDir(scratch(folder)).entryList({"*.png"}).size();
    }

private Q_SLOTS:
    void blendingAveragesLightOverEachPixelsArea() {
        Dice dice(1);
        for (int trial = 0; trial < 20; ++trial) {
            // At a step of 1.5, a frame's pixel is 3×3 halves of the layer's.
            const int columns = dice.between(1, 40);
            const int rows = dice.between(1, 9);
            const Array pixels =
                dice.integers({ElementType::UInt8, {2 * rows + 1, 2 * columns + 1, 4}}, 0, 255);
            const Array expected(ElementType::UInt8, {rows, columns, 3});
            for (int i = 0; i < expected.count(); ++i) {
                double light = 0;
                for (int half = 0; half < 9; ++half)
                    light += std::pow(pixels.at(((i / 3 / columns * 3 + half / 3) / 2 * pixels.extent(1) +
                                                 (i / 3 % columns * 3 + half % 3 + 1) / 2) *
                                                    4 +
                                                i % 3),
                                      2);
                expected.data<std::uint8_t>()[i] =
                    static_cast<std::uint8_t>(std::lround(std::sqrt(light / 9)));
            }
            UploadCache uploads(onGpu() ? Stream(Stream::Priority::Background) : Stream());
            QCOMPARE(firstDifference(expected,
                                     blendLayers({onGpu() ? uploads.onDevice(pixels) : pixels, 0.5, 0, 1.5},
                                                 {}, 0, columns, rows, uploads.stream()),
                                     1),
                     "");
        }
    }

    void twoWorkersMakeTheFramesThatOneDoes() {
        const Finished finished =
            inFolder("record --out two --frames 17:99 & record --out two --frames 0:17 && wait $! && record "
                     "--out one --figures two/film.json && diff -r one two");
        QVERIFY2(finished.status == 0, qPrintable(finished.err + finished.out));
        QCOMPARE(pngCount("two"), 50);
        const QImage frame = QImage(scratch("one/000030.png")).convertToFormat(QImage::Format_RGB888);
        QCOMPARE(inFolder("record --out - --frames 30:31 --figures two/film.json > raw").status, 0);
        QCOMPARE(contentsOf(scratch("raw")).right(161 * 3),
                 QByteArray(reinterpret_cast<const char*>(frame.constScanLine(90)), 161 * 3));
        QCOMPARE(contentsOf(scratch("raw")).size(), 161 * 91 * 3);

        const QJsonObject resumed =
            inFolder("rm two/00002[01].png && record --out two --json && diff -r one two").json();
        QCOMPARE(std::pair(resumed["written"].toInt(), resumed["skipped"].toInt()), std::pair(2, 48));
        VERIFY_CONTAINS(inFolder("record --out two --fps 11").err,
                        "belong to another tour, input, size or frame rate");
    }

    void aChangeAnywhereInAnInputStopsAResume() {
        QByteArray input = npyBytes(Dice(2).integers({ElementType::UInt8, {400, 400}}, 0, 200));
        writeScratch("input.npy", input);
        writeScratch("pool.toml", "[[step]]\nscene = 'maxpool'\ninput = 'input.npy'\nduration = 2\n");
        const QString record =
            R"("$WARPSCOPE" record pool.toml --size 64x64 --fps 1 --out pool --backend )" + backend();
        QCOMPARE(inFolder(record + " --frames 0:1").status, 0);
        input.back() = '\xFF';
        writeScratch("input.npy", input);
        VERIFY_CONTAINS(inFolder(record).err, "belong to another tour, input");
        QCOMPARE(pngCount("pool"), 1);
    }

    void aStrangersPictureIsNoFrame() {
        QImage picture(161, 91, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QDir().mkpath(scratch("photos"));
        writeScratch("photos/000001.png", imageBytes(picture));
        VERIFY_CONTAINS(inFolder("record --out photos --frames 0:2").err,
                        "000001.png: this is not a frame of this film");
        QCOMPARE(QDir(scratch("photos")).entryList(QDir::Files), QStringList("000001.png"));
        QCOMPARE(inFolder("record --out photos --frames 0:1").status, 0);
        QCOMPARE(inFolder("record --out photos --frames 0:2").status, 2);
        QCOMPARE(contentsOf(scratch("photos/000001.png")), imageBytes(picture));

        // The first release wrote neither the inputs' hash nor stamps.
        const Finished old =
            inFolder(R"(sed -i '/"inputs"/d' photos/film.json && record --out photos --frames 0:3 --json)");
        QCOMPARE(std::pair(old.json()["skipped"].toInt(), old.json()["written"].toInt()), std::pair(2, 1));
    }

    void framesFromKeyFramesLookLikeFramesComputedAnew() {
        writeScratch("place.kfr", "Re: 0\nIm: 1\nZoom: 1E12\nIterations: 900\nImagPointsUp: 1\n");
        const auto dive = [&](const QString& folder, int rate) {
            return inFolder(
                       QString(
                           R"("$WARPSCOPE" record place.kfr --seconds 4 --size 160x90 --json --backend %1 --out %2 --fps %3)")
                           .arg(backend(), folder)
                           .arg(rate))
                .json();
        };
        QVERIFY(dive("many", 120)["key_frames"].toInt() < 480 / 5);
        QCOMPARE(dive("few", 2)["key_frames"], 8);
        const auto frame = [&](const char* folder, int number) {
            return QImage(scratch(QString("%1/%2.png").arg(folder).arg(number, 6, 10, QChar(u'0'))));
        };
        for (int number = 1; number < 7; ++number) {
            const double apart = meanDistance(frame("few", number), frame("many", 60 * number + 59));
            QVERIFY2(apart < 4 && apart < meanDistance(frame("few", number), frame("many", 60 * number + 55)),
                     qPrintable(QString::number(apart)));
        }
    }

    void framesOfAnotherFolderOfSpectraAreNotTakenUp() {
        QDir().mkpath(scratch("scan"));
        writeScratch("scan.toml", "[[step]]\nscene = 'fingerprint'\ninput = 'scan'\nduration = 0.1\n");
        const auto recordOf = [&](unsigned seed) {
            writeScratch("scan/1.npy",
                         npyBytes(Dice(seed).integers({ElementType::UInt16, {8, 256}}, 0, 4000)));
            return inFolder(R"("$WARPSCOPE" record scan.toml --size 64x64 --backend cpu --out scanned)");
        };
        QCOMPARE(recordOf(1).status, 0);
        QCOMPARE(recordOf(1).status, 0);
        VERIFY_CONTAINS(recordOf(2).err, "belong to another tour, input");
    }

    void aMisspeltFigureIsNamedBeforeAnyFrame() {
        writeScratch("typo.toml", "[[step]]\nscene = 'maxpool'\ncaption = '{figure.typo}'\n");
        const Finished failed =
            inFolder(R"("$WARPSCOPE" record typo.toml --size 320x180 --backend cpu --out typo)");
        VERIFY_CONTAINS(failed.err, "step 1, line 1: there is no placeholder {figure.typo}");
        QCOMPARE(pngCount("typo"), 0);
    }

    void aFullDiskCostsNoFinishedFrame() {
        QCOMPARE(inFolder("record --out full --frames 0:9").status, 0);
        const Finished failed = inFolder("trap '' XFSZ; ulimit -f 4; record --out full");
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.err, "cannot be written: File too large. The finished frames are kept");
        QCOMPARE(QDir(scratch("full")).entryList(QDir::Files).size(), 9 + 1);
        QCOMPARE(inFolder("record --out full --json").json()["skipped"], 9);
    }

    void missingFfmpegIsNamedBeforeAnyWork() {
        const Finished failed = inFolder("PATH=/nowhere; record --out none.mp4");
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.err, "needs the program ffmpeg");
        QVERIFY(!QFileInfo::exists(scratch("none.mp4.parts")));
    }

    void aVideoIsTakenUpAgainAfterItsEncoderFails() {
        const QString ffmpeg = QStandardPaths::findExecutable("ffmpeg");
        if (ffmpeg.isEmpty())
            QSKIP("ffmpeg is not installed");
        QDir().mkpath(scratch("failing"));
        writeScratch("failing/ffmpeg", "#!/bin/sh\nif ls part-10-* >/dev/null 2>&1; then echo 'No "
                                       "space left on device' >&2; exit 1; fi\nexec " +
                                           ffmpeg.toLocal8Bit() + " \"$@\"\n");
        for (const QString name : {"-it's:a#1?.mp4", "b.webm"}) {
            const QString out = QString("record --json \"--out=%1\"").arg(name);
            VERIFY_CONTAINS(inFolder("chmod +x failing/ffmpeg; PATH=$PWD/failing:$PATH; " + out).err,
                            "No space left on device. The finished frames are kept");
            QCOMPARE(inFolder(out).json()["skipped"], 20);
            QCOMPARE(
                inFolder(
                    QString("ffmpeg -v error -i \"file:%1\" -f rawvideo -pix_fmt gray - | wc -c").arg(name))
                    .out.toInt(),
                50 * 162 * 92);
            QVERIFY(!QFileInfo::exists(scratch(name + ".parts")));
        }
    }
};

const bool registeredFilmTest = registerSuite<FilmTest>("app/tours/film", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "film_test.moc"
