#include "tests/support/arrays.h"
#include "tests/support/command.h"

namespace warpscope::test {
namespace {

class BadInputTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void badUsageExitsWithTwo_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("command") << "mandelbort" << "no such file or command";
        QTest::newRow("flag") << "maxpool --kernal 3" << "kernal";
        QTest::newRow("value") << "mandelbrot --zoom 1e" << "--zoom: expected a number";
        QTest::newRow("size") << "mandelbrot --size 900000x900000" << "pixels";
        QTest::newRow("extension") << "maxpool --out x.jpg" << "ends in .npy or .png";
        QTest::newRow("folder") << "maxpool --out no/such/x.npy" << "no folder no/such";
        QTest::newRow("geometry") << "maxpool --kernel 5000" << "the window spans 5000 rows";
        QTest::newRow("crop") << "fingerprint --crop 5:9000" << "5:9000";
        QTest::newRow("mirrors") << "calibrate one.bin" << "two recordings";
        QTest::newRow("scene") << "bench teapot" << "expected a scene";
    }

    void badUsageExitsWithTwo() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const Finished finished = command(line.split(u' '));
        QCOMPARE(finished.status, 2);
        QCOMPARE(finished.out, "");
        VERIFY_CONTAINS(finished.err, cause);
    }

    void aBadFileIsNamedAndTheOutputKept() {
        const QByteArray gif = gifBytes(Dice(1).integers({ElementType::UInt8, {50, 50}}, 0, 255));
        const QString out = writeScratch("out.npy", "earlier");
        const auto check = [&](const QStringList& words, const QString& cause) {
            const Finished finished = command(words + QStringList{"--out", out, "--backend", "cpu"});
            QCOMPARE(finished.status, 2);
            VERIFY_CONTAINS(finished.err, words.last() + ": ");
            VERIFY_CONTAINS(finished.err, cause);
            QCOMPARE(contentsOf(out), "earlier");
        };
        const QList<QStringList> readers{{"mandelbrot", "--decode"},
                                         {"mandelbrot"},
                                         {"mandelbrot", "--palette"},
                                         {"unscramble"},
                                         {"maxpool"},
                                         {"fingerprint"},
                                         {"fingerprint", "--calibration"}};
        for (const QStringList& reader : readers) {
            check(reader + QStringList(scratch("missing %1 <b>")), "no such file");
            check(reader + QStringList(writeScratch("empty", "")), "empty");
            if (reader.back() == u"fingerprint") {
                check(reader + QStringList(writeScratch("short.gif", gif.left(1500))), "truncated");
            } else if (reader.front() == u"fingerprint" ||
                       (reader.front() == u"mandelbrot" && reader.back() != u"--decode")) {
                check(reader + QStringList(writeScratch("picture.txt", gif)), "this is a GIF image");
            } else {
                check(reader + QStringList(writeScratch("short.gif", gif.left(1500))), "truncated");
                check(reader + QStringList(writeScratch("prose.png", "Dear reader")), "this is text");
            }
        }
        check({"fingerprint", writeScratch("short.txt", QByteArray("17\n").repeated(3000))}, "952 left over");
        check({"fingerprint", "--calibration", writeScratch("short.bin", QByteArray(1001, '\1'))},
              "1,001 bytes");
    }

    void cudaIsNeverSilentlyReplaced() {
        const Finished refused = program({"maxpool", "--backend", "cuda"}, {"CUDA_VISIBLE_DEVICES="});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "--backend cuda: ");
        QCOMPARE(program({"maxpool", "--json"}, {"CUDA_VISIBLE_DEVICES="}).json()["backend"], "cpu");
        const QJsonObject gpu =
            program({"info", "--json"}, {"CUDA_VISIBLE_DEVICES="}).json()["gpu"].toObject();
        QCOMPARE(gpu["usable"], false);
        QVERIFY(gpu["reason"].toString().size() > 10);
    }

    void aWindowWithoutADisplayIsExplained() {
        const Finished finished = program({}, {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"});
        QCOMPARE(finished.status, 1);
        VERIFY_CONTAINS(finished.err, "no display");
    }
};

const bool registeredBadInputTest = registerSuite<BadInputTest>("app/cli/bad_input");

} // namespace
} // namespace warpscope::test

#include "bad_input_test.moc"
