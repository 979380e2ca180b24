#include "tests/support/arrays.h"
#include "tests/support/command.h"

#include <QDir>
#include <QImage>

#include <cmath>

namespace warpscope::test {
namespace {

QByteArray mirrorText(int depth) {
    QByteArray text;
    for (int x = 0; x < 256; ++x)
        text +=
            QByteArray::number(std::lround(1000 + 300 * std::cos(depth * (x + x * x / 2000.0) / 40))) + '\n';
    return text;
}

class KeepInputsTest : public Suite {
    Q_OBJECT

    Finished inFolder(const QString& script) const {
        return shell(R"(ws() { "$WARPSCOPE" "$@" --backend cpu; }; )" + script, scratch({}));
    }

    const QByteArray m_array = npyBytes(Dice(1).integers({ElementType::UInt16, {8, 64}}, 0, 999));

private Q_SLOTS:
    void aReplacedInputIsKept_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("script");
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::red);
        writeScratch("b.txt", mirrorText(60));
        writeScratch("frame.npy", m_array);
        writeScratch("custom.ini",
                     "[processing]\ncustom_resampling=true\ncustom_resampling_filepath=curve.csv\n");
        QDir().mkpath(scratch("frames"));
        const auto row = [](const char* name, const QByteArray& bytes, const char* script) {
            QTest::newRow(name) << QString(name) << bytes << QString(script);
        };
        row("scan.txt", mirrorText(20), "ws fingerprint scan.txt --samples 128 --out scan.txt");
        row("a.txt", mirrorText(20), "ws calibrate b.txt a.txt --samples 256 --out ./a.txt");
        row("pool.npy", m_array, "ws maxpool pool.npy --indices pool.npy");
        row("table.txt", "1,a\n2,b\n3,a\n4,b\n", "ws network table.txt --out table.txt");
        row("picture.png", imageBytes(picture), "ws maxpool \"$PWD/picture.png\" --out picture.png");
        row("place.kfr", "Re: 0.1\nIm: 0.2\n", "ws mandelbrot place.kfr --iterations 9 --out place.kfr");
        row("dark.npy", m_array, "ws fingerprint frame.npy --background dark.npy --out dark.npy");
        row("curve.csv", "n;v\n0;0\n1;30\n2;60\n",
            "ws fingerprint frame.npy --calibration custom.ini --save-calibration curve.csv");
        row("frames/1.npy", m_array, "ws fingerprint frames --out frames/1.npy");
        row("linked.npy", m_array, "ln -s linked.npy link.npy && ws maxpool linked.npy --out link.npy");
        row("target.npy", m_array, "ln -s . here && ws maxpool here/target.npy --out target.npy");
        row("batch.npy", m_array, "ws maxpool batch.npy --out '{}.npy'");
        row("report.json", contentsOf(":/samples/report-one.json"),
            "ws bench --from report.json --out report.json");
    }

    void aReplacedInputIsKept() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, script);
        writeScratch(name, bytes);
        const Finished finished = inFolder(script);
        QVERIFY2(finished.status == 0, qPrintable(finished.err));
        VERIFY_CONTAINS(finished.err, name + ".bak");
        QCOMPARE(contentsOf(scratch(name + ".bak")), bytes);
        QVERIFY(contentsOf(scratch(name)) != bytes);
    }

    void backupsAreNumberedAndOnlyForInputs() {
        writeScratch("twice.npy", m_array);
        QCOMPARE(inFolder("for i in 1 2; do ws maxpool twice.npy --out other.npy; ws maxpool twice.npy --out "
                          "twice.npy; done")
                     .status,
                 0);
        QCOMPARE(contentsOf(scratch("twice.npy.bak")), m_array);
        QCOMPARE(loadNpy(scratch("twice.npy.bak2")).shape(), (Shape{4, 32}));
        QCOMPARE(QDir(scratch({})).entryList({"other*"}), QStringList("other.npy"));
        QCOMPARE(inFolder("ws maxpool twice.npy --kernel 99 --out twice.npy").status, 2);
        QCOMPARE(QDir(scratch({})).entryList({"twice*"}).size(), 3);
    }

    void aBatchReadsAnInputThatItHasReplaced() {
        writeScratch("x.npy", m_array);
        writeScratch("x-out.npy", npyBytes(Dice(2).integers({ElementType::UInt8, {6, 6}}, 0, 9)));
        QCOMPARE(inFolder("ws maxpool x.npy x-out.npy --out '{}-out.npy'").status, 0);
        QCOMPARE(loadNpy(scratch("x-out.npy.bak")).shape(), (Shape{6, 6}));
        QCOMPARE(loadNpy(scratch("x-out-out.npy")).shape(), (Shape{3, 3}));
    }

    void twoOutputsCannotMeetThroughALink() {
        for (const QString link : {"ln -s one.npy two.npy", "touch one.npy && ln one.npy two.npy",
                                   "ln -s . loop && ln -s loop/one.npy two.npy"}) {
            const Finished finished =
                inFolder("rm -f one.npy two.npy; " + link + " && ws maxpool --out one.npy --indices two.npy");
            QCOMPARE(finished.status, 2);
            VERIFY_CONTAINS(finished.err, "two outputs cannot go to the same file");
            QCOMPARE(contentsOf(scratch("one.npy")), "");
        }
    }

    void aNameThatIsNotUtf8IsNeverSkipped() {
        writeScratch("source.npy", m_array);
        QCOMPARE(
            inFolder(
                R"sh(mkdir odd && cp source.npy odd/1.npy && cp source.npy "odd/2$(printf '\351').npy")sh")
                .status,
            0);
        for (const QString words : {"fingerprint odd", "maxpool odd", "maxpool odd/*", "maxpool odd/2*"}) {
            const Finished finished = inFolder("ws " + words);
            QCOMPARE(finished.status, 2);
            VERIFY_CONTAINS(finished.err, "odd/2\uFFFD.npy: its name is not UTF-8");
        }
        VERIFY_CONTAINS(inFolder("rm odd/2* && ln -s gone.npy odd/2.npy && ws fingerprint odd").err,
                        "2.npy: there is no such file");
    }
};

const bool registeredKeepInputsTest = registerSuite<KeepInputsTest>("app/cli/keep_inputs");

} // namespace
} // namespace warpscope::test

#include "keep_inputs_test.moc"
