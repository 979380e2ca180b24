#include "tests/support/arrays.h"
#include "tests/support/command.h"

#include <QImage>
#include <QtEndian>

namespace warpscope::test {
namespace {

QByteArray patched(QByteArray bytes, qsizetype at, const QByteArray& hex) {
    return bytes.replace(at, hex.size() / 2, QByteArray::fromHex(hex));
}

class LimitsTest : public Suite {
    Q_OBJECT

    Finished inFolder(const QString& script) const {
        return shell(R"(warpscope() { "$WARPSCOPE" "$@" --backend cpu; }; )" + script, scratch({}));
    }

private Q_SLOTS:
    void whatIsTooLargeIsRefusedInLittleMemoryAndTime_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QImage small(9, 9, QImage::Format_RGB32);
        small.fill(Qt::red);
        const QByteArray jpeg = imageBytes(small, "jpeg");
        const QByteArray array = npyBytes(Array(ElementType::Float32, {4, 4}));
        const QByteArray tiff = contentsOf(":/samples/image-plain.tif");
        const auto row = [](const char* name, const QString& words, const QByteArray& bytes,
                            const QString& cause) { QTest::newRow(name) << words << bytes << cause; };
        row("npy", "maxpool f", QByteArray(array).replace("(4, 4, )}        ", "(99999, 99999, )}"),
            "truncated");
        row("npy spectra", "fingerprint f",
            QByteArray(array).replace("(4, 4, )}        ", "(99999, 99999, )}"), "truncated");
        row("npy beyond addresses", "maxpool f",
            QByteArray(array).replace("(4, 4, )}                  ", "(9999999999, 9999999999, )}"),
            "cannot be held");
        row("JPEG", "maxpool f", patched(jpeg, jpeg.indexOf("\xFF\xC0") + 5, "75307530"),
            "declares 30000×30000");
        row("BMP", "maxpool f", patched(imageBytes(small, "bmp"), 18, "0040000000400000"), "truncated");
        row("run-length BMP", "maxpool f",
            patched(imageBytes(small.convertToFormat(QImage::Format_Indexed8), "bmp"), 18,
                    "00400000004000000100080001"),
            "declares 16384×16384");
        row("GIF", "unscramble f",
            patched(gifBytes(Array::from<std::uint8_t>({1}).reshaped({1, 1})), 6, "30753075"),
            "declares 30000×30000");
        row("PNG", "maxpool f", contentsOf(":/samples/found-promise.png"), "declares 30000×30000");
        row("TIFF", "maxpool f", patched(patched(tiff, 18, "3075"), 30, "3075"), "damaged or truncated");
        const QByteArray mat = contentsOf(":/samples/spectra-matrix.mat");
        const QByteArray packed = qCompress(patched(mat, 0xA4, "07").mid(128)).mid(4);
        row("MATLAB", "fingerprint f", contentsOf(":/samples/found-promise.mat"),
            "declares 20,447,280 values, but holds 48");
        row("MATLAB, a line short", "fingerprint f", patched(mat, 0xA4, "07"),
            "declares 56 values, but holds 48");
        row("MATLAB, compressed", "fingerprint f",
            mat.left(128) + QByteArray::fromHex("0f000000") +
                rawBytes(Array::from(std::vector{static_cast<std::uint32_t>(packed.size())})) + packed,
            "declares 56 values, but holds 48");
        row("a vast file", "maxpool vast", array, "at most 16 GiB");
        row("digits", "mandelbrot f", "Re: 0." + QByteArray(200'001, '3') + "\nIm: 0\n", "200,000");
        row("zoom", "mandelbrot f", "Re: 0\nZoom: 1e100001\n", "1e100000");
        row("iterations", "mandelbrot --iterations 1e16", "", "to 1000000000000000");
        row("brackets", "mandelbrot f", "(view 0 0 1 1)(maxiter " + QByteArray(1'000'000, '('), "f: ");
        row("nested JSON", "fingerprint --calibration f", "{\"a\": " + QByteArray(1'000'000, '['), "f: ");
        row("nested TOML", "record f --out -", "title = " + QByteArray(1'000'000, '['), "not valid TOML");
        row("training", "network --epochs 1000000 --networks 4096 --hidden 1024", "", "operations");
    }

    void whatIsTooLargeIsRefusedInLittleMemoryAndTime() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer needs more addresses than the cap allows");
#endif
        QFETCH(QString, words);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        writeScratch("f", bytes);
        if (words.endsWith("vast"))
            QVERIFY(QFile::resize(writeScratch("vast", bytes), qint64{17} << 30));
        // One core, because each thread's stack and arena count against the cap.
        const QString capped = "ulimit -v 800000; ulimit -t 10; core=$(awk '/Cpus_allowed_list/ { print $2 + "
                               "0 }' /proc/self/status); "
                               "taskset -c ${core:-0} \"$WARPSCOPE\" ";
        const Finished finished = shell(capped + words + " --backend cpu", scratch({}));
        VERIFY_CONTAINS(finished.err, cause);
        QCOMPARE(finished.status, 2);
    }

    void aFullDiskLeavesTheEarlierFile() {
        for (const QString name : {"a.npy", "a.png", "a.txt"}) {
            writeScratch(name, "earlier");
            const Finished finished = inFolder("trap '' XFSZ; ulimit -f 20; warpscope maxpool --out " + name);
            QCOMPARE(finished.status, 1);
            VERIFY_CONTAINS(finished.err, name + ": cannot be written: File too large");
            QCOMPARE(contentsOf(scratch(name)), "earlier");
        }
    }

    // Even root cannot write there.
    void aReadOnlyFolderIsNamed() {
        const Finished finished = inFolder("warpscope maxpool --out /proc/a.npy");
        QCOMPARE(finished.status, 1);
        VERIFY_CONTAINS(finished.err, "/proc/a.npy: cannot be written");
    }

    // The file's size limit sends the fatal signal, in the middle of the write.
    void aKillDuringASaveLeavesTheEarlierFile() {
        writeScratch("b.npy", "earlier");
        QVERIFY(inFolder("ulimit -c 0; ulimit -f 20; warpscope maxpool --out b.npy; echo $?").out.toInt() >
                128);
        QCOMPARE(contentsOf(scratch("b.npy")), "earlier");
    }
};

const bool registeredLimitsTest = registerSuite<LimitsTest>("app/cli/limits");

} // namespace
} // namespace warpscope::test

#include "limits_test.moc"
