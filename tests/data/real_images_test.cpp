#include "app/files/images/image_file.h"
#include "compute/timing/run.h"
#include "compute/unscramble/unscramble.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace warpscope::test {
namespace {

Image realImage(const QString& name) {
    return readImage(contentsOf(dataPath(name)));
}

double meanDistance(const Array& first, const Array& second) {
    double sum = 0;
    for (std::int64_t i = 0; i < first.count(); ++i)
        sum += std::abs(first.at(i) - second.at(i));
    return sum / static_cast<double>(first.count());
}

class RealImagesTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void everyImageDecodesToItsValues() {
        const QJsonObject expected =
            QJsonDocument::fromJson(contentsOf(dataPath("images/expected.json"))).object();
        QVERIFY(expected.size() >= 20);
        for (const QString& name : expected.keys()) {
            const QJsonObject facts = expected[name].toObject();
            const Image image = realImage("images/" + name);
            QCOMPARE((QJsonArray{image.width(), image.height()}),
                     facts[facts.contains("shown_size") ? "shown_size" : "size"].toArray());
            if (!facts.contains("sum") || facts["pillow_mode"] == "CMYK")
                continue;
            double sum = 0;
            for (std::int64_t i = 0; i < image.samples.count(); ++i)
                sum += image.samples.at(i);
            const ValueRange range = finiteRange(image.samples);
            QCOMPARE((QJsonArray{name, range.low, range.high, sum}),
                     (QJsonArray{name, facts["min"], facts["max"], facts["sum"]}));
        }
    }

    void twinsAgree() {
        const auto apart = [](const QString& first, const QString& second) {
            return meanDistance(realImage("images/" + first).samples, realImage("images/" + second).samples);
        };
        QCOMPARE(apart("video-001.gif", "video-001.interlaced.gif"), 0);
        QCOMPARE(apart("basn2c08.png", "basi2c08.png"), 0);
        QVERIFY(apart("video-001.cmyk.jpeg", "video-001.cmyk.png") < 1);
        QVERIFY(apart("Landscape_1.jpg", "Landscape_6.jpg") < 4);
    }

    void depthPaletteAndAlphaSurviveToTheOutput() {
        for (const QString& name : QDir(dataPath("images")).entryList({"*.png", "*.gif", "*.tif"})) {
            const Image before = realImage("images/" + name);
            QCOMPARE(command({"unscramble", dataPath("images/" + name), "--progress", "0", "--backend",
                              backend(), "--out", scratch("a.png")})
                         .status,
                     0);
            const Image after = readImage(contentsOf(scratch("a.png")));
            QCOMPARE(name + firstDifference(before.samples, after.samples), name);
            QCOMPARE(after.white, before.white);
            QVERIFY2(after.palette == before.palette, qPrintable(name));
        }
    }

    void photographsAreRestoredWithoutAMarker() {
        for (const auto& [name, wanted] : {std::pair("camera", 0.97), {"chelsea", 0.97}, {"coffee", 0.8}}) {
            const Image photo = realImage(QString("photos/%1.png").arg(name));
            for (unsigned seed = 1; seed <= 5; ++seed) {
                const Array turns =
                    Dice(seed).integers({ElementType::Int32, {photo.height()}}, 0, photo.width() - 1);
                const Array puzzle =
                    compute(unscramble::rotationWorkload(photo.samples, turns), processor()).front();
                const double share = shareRestored(
                    turns, compute(unscramble::estimateWorkload(puzzle, puzzle), processor())[1],
                    photo.width());
                qInfo("%s, seed %u: %.1f%%", name, seed, 100 * share);
                QVERIFY(share >= wanted);
            }
        }
    }
};

const bool registeredRealImagesTest =
    registerSuite<RealImagesTest>("data/real_images", {.eachBackend = true, .data = true});

} // namespace
} // namespace warpscope::test

#include "real_images_test.moc"
