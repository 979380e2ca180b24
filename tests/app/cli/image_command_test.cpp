#include "app/files/images/image_file.h"
#include "app/files/images/png_file.h"
#include "app/scenes/common/sample_data.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"

#include <QBuffer>
#include <QImage>
#include <QJsonArray>

namespace warpscope::test {
namespace {

QByteArray pngBytes(const Image& image) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writePng(image, buffer);
    return buffer.data();
}

// With a value to spare for the marker.
Image anyPicture(Dice& dice) {
    const Shape size{dice.between(8, 40), dice.between(8, 60)};
    if (dice.oneIn(4))
        return {dice.integers({ElementType::UInt8, size}, 0, 2), {{1, 2, 3, 0}, {9, 8, 7}, {200, 0, 0}}};
    const bool wide = dice.oneIn(3);
    const int channels = dice.between(1, 4);
    return {dice.integers({wide ? ElementType::UInt16 : ElementType::UInt8,
                           channels > 1 ? Shape{size[0], size[1], channels} : size},
                          0, wide ? 60'000 : 250),
            {},
            wide ? 65535 : 255};
}

class ImageCommandTest : public Suite {
    Q_OBJECT

    Finished run(const QStringList& words) const {
        return command(words + QStringList{"--backend", backend(), "--json"});
    }
    Image written(const QString& name) const { return readImage(contentsOf(scratch(name))); }
    QString landscape() const {
        return writeScratch("land.png", pngBytes(paintLandscape(240, 200, Hour::Dusk)));
    }

private Q_SLOTS:
    void coloursInTheLastAxisGetANote() {
        const QString path =
            writeScratch("hwc.npy", npyBytes(Dice(1).integers({ElementType::UInt8, {8, 8, 3}}, 0, 255)));
        const QStringList words{"maxpool", path, "--json", "--backend", backend()};
        VERIFY_CONTAINS(command(words).err, "--layout nhwc");
        QCOMPARE(command(words + QStringList{"--layout", "nhwc"}).err, "");
    }

    void scrambleThenUnscrambleIsTheIdentity() {
        Dice dice(1);
        for (int trial = 0; trial < 40; ++trial) {
            const Image original = anyPicture(dice);
            const bool byColumns = dice.oneIn(2);
            const QString along = byColumns ? "columns" : "rows";
            QCOMPARE(run({"scramble", writeScratch("a.png", pngBytes(original)), "--seed",
                          QString::number(trial + 1), "--along", along, "--out", scratch("b.png")})
                         .status,
                     0);
            QCOMPARE(run({"unscramble", scratch("b.png"), "--along", along, "--out", scratch("c.png")})
                         .json()["rows_without_marker"],
                     0);
            QVERIFY(!firstDifference(written("b.png").samples, written("c.png").samples).isEmpty());
            const Array lines = (byColumns ? written("c.png") : written("c.png").transposed()).samples;
            QCOMPARE(firstDifference((byColumns ? original : original.transposed()).samples,
                                     lines.slice(5, lines.extent(0) - 5)),
                     "");
        }
    }

    void aMarkerSurvivesJpeg() {
        run({"scramble", landscape(), "--marker", "#2bffc8", "--out", scratch("puzzle.png")});
        run({"unscramble", scratch("puzzle.png"), "--shifts", scratch("true.npy")});
        QVERIFY(QImage(scratch("puzzle.png")).save(scratch("puzzle.jpg"), "jpeg", 85));
        QCOMPARE(run({"unscramble", scratch("puzzle.jpg"), "--marker", "#2bffc8", "--shifts",
                      scratch("found.npy")})
                     .json()["rows_without_marker"],
                 0);
        const Array undo = loadNpy(scratch("true.npy"));
        for (std::int64_t& shift : undo.values<std::int64_t>())
            shift = 245 - shift;
        QVERIFY(shareRestored(undo, loadNpy(scratch("found.npy")), 245) > 0.95);
    }

    void autoFallsBackToAnEstimateAndSaysSo() {
        const QString noise =
            writeScratch("noise.png", pngBytes({Dice(2).integers({ElementType::UInt8, {90, 80}}, 0, 255)}));
        const Finished finished = run({"unscramble", noise, "--shifts", scratch("shifts.csv")});
        QCOMPARE(finished.status, 0);
        VERIFY_CONTAINS(finished.err, "No marker stands out");
        QCOMPARE(finished.json()["estimated"], true);
        QVERIFY(finished.json()["rows_in_doubt"].toInt() > 45);
        const QByteArray table = contentsOf(scratch("shifts.csv"));
        QVERIFY(table.startsWith("row,shift,confidence\n0,"));
        QCOMPARE(table.count('\n'), 91);
    }

    void nudgesMoveRowsFurther() {
        const QString rows =
            writeScratch("rows.npy", npyBytes(arrayOf<std::uint8_t>({3, 3}, {1, 9, 2, 9, 1, 2, 1, 2, 9})));
        QCOMPARE(
            run({"unscramble", rows, "--marker", "9", "--nudges", "1-2:1, 2:-2", "--out", scratch("a.npy")})
                .status,
            0);
        QCOMPARE(firstDifference(arrayOf<std::uint8_t>({3, 3}, {9, 2, 1, 2, 9, 1, 1, 2, 9}),
                                 loadNpy(scratch("a.npy"))),
                 "");
        VERIFY_CONTAINS(run({"unscramble", rows, "--marker", "9", "--nudges", "3:1"}).err,
                        "not within 0 to 2");
    }

    void channelsLastGivesTheSameNumbers() {
        const Array tensor = Dice(3).integers({ElementType::Float32, {2, 3, 7, 9}}, -50, 50);
        const QStringList outputs{"--out", scratch("a.npy"), "--unpooled", scratch("b.npy"), "--layers", "2"};
        run(QStringList{"maxpool", writeScratch("first.npy", npyBytes(tensor))} + outputs);
        const std::array first{loadNpy(scratch("a.npy")), loadNpy(scratch("b.npy"))};
        QCOMPARE(first[0].shape(), (Shape{2, 3, 1, 2}));
        QCOMPARE(std::ranges::max(first[1].values<float>()), std::ranges::max(first[0].values<float>()));
        run(QStringList{"maxpool", writeScratch("last.npy", npyBytes(permuted(tensor, {0, 2, 3, 1}))),
                        "--layout", "nhwc"} +
            outputs);
        QCOMPARE(firstDifference(permuted(first[0], {0, 2, 3, 1}), loadNpy(scratch("a.npy"))), "");
        QCOMPARE(firstDifference(permuted(first[1], {0, 2, 3, 1}), loadNpy(scratch("b.npy"))), "");
    }

    void aContactSheetHasAnItemToARow() {
        const QString tensor =
            writeScratch("t.npy", npyBytes(arrayOf<std::uint8_t>({2, 3, 1, 1}, {0, 50, 100, 150, 200, 255})));
        run({"maxpool", tensor, "--kernel", "1", "--view", "sheet", "--colour-map", "grey", "--out",
             scratch("a.png")});
        QCOMPARE(QImage(scratch("a.png")).size(), QSize(3, 2));
        VERIFY_NEAR(qRed(QImage(scratch("a.png")).pixel(0, 1)), 150, 1);
    }

    void depthAndAlphaSurvivePooling() {
        const Image image{arrayOf<std::uint16_t>({1, 2, 2}, {1000, 7, 300, 60'000}), {}, 65535};
        run({"maxpool", writeScratch("a.png", pngBytes(image)), "--kernel", "1,2", "--out",
             scratch("b.png")});
        QCOMPARE(firstDifference(arrayOf<std::uint16_t>({1, 1, 2}, {1000, 60'000}), written("b.png").samples),
                 "");
    }

    void levelsAndAChannelColourTheSavedPicture() {
        const QString file =
            writeScratch("a.png", pngBytes({arrayOf<std::uint8_t>({1, 2, 3}, {0, 100, 0, 255, 120, 9})}));
        run({"maxpool", file, "--kernel", "1", "--channel", "green", "--levels", "100:120", "--out",
             scratch("b.png")});
        QCOMPARE(firstDifference(arrayOf<std::uint8_t>({1, 2, 3}, {0, 0, 0, 255, 255, 255}),
                                 written("b.png").samples),
                 "");
        VERIFY_CONTAINS(run({"maxpool", file, "--kernel", "1", "--levels", "5:5"}).err, "LOW below HIGH");
    }

    void aBadFileIsNamedAndTheRestFinish() {
        QDir().mkpath(scratch("in"));
        const QByteArray whole = contentsOf(landscape());
        for (const char* name : {"in/10.png", "in/2 %1{}.png", "in/10.tif"})
            writeScratch(name, whole);
        writeScratch("in/3.png", whole.left(99));
        writeScratch("in/notes.md", "not an image");
        const Finished finished = run({"maxpool", scratch("in"), "--out", scratch("out/")});
        QCOMPARE(finished.status, 2);
        VERIFY_CONTAINS(finished.err, "2 of 4: " + scratch("in/3.png"));
        VERIFY_CONTAINS(finished.json()["files"][1]["error"].toString(), "3.png: the PNG is truncated");
        QCOMPARE(QDir(scratch("out")).entryList(QDir::Files),
                 (QStringList{"10.png.png", "10.tif.png", "2 %1{}.png"}));

        VERIFY_CONTAINS(run({"maxpool", scratch("in/2 %1{}.png"), landscape(), "--out", scratch("in")}).err,
                        "The input is kept as");
        QCOMPARE(contentsOf(scratch("in/2 %1{}.png.bak")), whole);
        VERIFY_CONTAINS(run({"maxpool", landscape(), landscape(), "--out", scratch("one.npy")}).err,
                        "a name with {}");
    }
};

const bool registeredImageCommandTest =
    registerSuite<ImageCommandTest>("app/cli/images", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "image_command_test.moc"
