#include "compute/mandelbrot/hidden_message.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

#include <numeric>

namespace warpscope::test {
namespace {

QByteArray sha256Of(const Array& array) {
    return QCryptographicHash::hash({array.bytes(), array.byteCount()}, QCryptographicHash::Sha256).toHex();
}

QStringList flagsFor(const QJsonObject& onnx) {
    const auto list = [&](const char* key, const QString& otherwise) {
        return onnx.contains(key) ? onnx[key].toVariant().toStringList().join(u',') : otherwise;
    };
    QStringList flags{"--kernel", list("kernel_shape", {}), "--stride",   list("strides", "1"),
                      "--pads",   list("pads", "0"),        "--dilation", list("dilations", "1")};
    if (onnx["ceil_mode"] == 1)
        flags << "--ceil";
    if (onnx.contains("auto_pad"))
        flags << "--auto-pad" << onnx["auto_pad"].toString().toLower().replace(u'_', u'-');
    return flags;
}

class RealFilesTest : public Suite {
    Q_OBJECT

    QJsonObject run(const QStringList& words) const {
        QFile::remove(scratch("out.npy"));
        return command(words + QStringList{"--backend", backend(), "--json", "--out", scratch("out.npy")})
            .json();
    }

    Array output() const { return loadNpy(scratch("out.npy")); }

private Q_SLOTS:
    void level16() {
        const QJsonObject figures = run({"unscramble", dataPath("puzzles/mozart.gif")});
        QCOMPARE(figures["marker"], 195);
        QCOMPARE(figures["rows_without_marker"], 0);
        QCOMPARE(sha256Of(output()), "2c3bb0b67e6efa29af6b2b326700426d62cd755ce31aa6d23176678d3166e993");
    }

    void level31() {
        for (const Outcome& outcome :
             everyOutcome(mandelbrot::expectedIndicesWorkload({}, 640, 480, 128), processor()))
            QCOMPARE(sha256Of(outcome.outputs[0]),
                     "4d0d3c868b714cdd3efedbf69a13b4208a7513b2f6d3b7640ca1a069cfe4954b");
        const QJsonObject figures = run({"mandelbrot", "--decode", dataPath("puzzles/mandelbrot.gif")});
        QCOMPARE(figures["differing_pixels"], 1679);
        QCOMPARE(figures["one_bits"], 397);
        QCOMPARE(output().shape(), (Shape{73, 23}));
        QCOMPARE(sha256Of(output()), "a5a8f1e1c09ed31f9f06afb7ae29cb4da814429b2af79aaa69ac518a4bf21176");
    }

    void poolingCases_data() {
        QTest::addColumn<QString>("folder");
        for (QDirIterator files(dataPath("maxpool"), {"attrs.json"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QDir folder = files.nextFileInfo().dir();
            QTest::newRow(qPrintable(folder.dirName())) << folder.path() + u'/';
        }
    }

    void poolingCases() {
        QFETCH(QString, folder);
        const QJsonObject onnx = QJsonDocument::fromJson(contentsOf(folder + "attrs.json")).object();
        const QStringList words = QStringList{"maxpool", folder + "input.npy"} + flagsFor(onnx);
        run(words);
        QCOMPARE(firstDifference(loadNpy(folder + "expected.npy"), output()), "");
        const Array indices = loadNpy(folder + "indices.npy");
        if (indices.isNull())
            return;
        if (onnx["storage_order"] == 1) {
            const Array input = loadNpy(folder + "input.npy");
            for (std::int64_t& index : indices.values<std::int64_t>())
                index = index % input.extent(-2) * input.extent(-1) + index / input.extent(-2);
        }
        run(words + QStringList{"--indices", scratch("indices.npy")});
        QCOMPARE(firstDifference(loadNpy(folder + "expected.npy"), output()), "");
        QCOMPARE(firstDifference(indices, loadNpy(scratch("indices.npy"))), "");
    }

    void scannerFrame() {
        run({"fingerprint", dataPath("oct/scanner/frame.txt"), "--calibration",
             dataPath("oct/scanner/3001800cali.bin"), "--stage", "resampled"});
        const Array resampled = output();
        QCOMPARE(resampled.shape(), (Shape{200, 4096}));
        const auto values = resampled.values<float>();
        VERIFY_NEAR(std::accumulate(values.begin(), values.end(), 0.0) / values.size(), 1600.57082, 1e-4);
        VERIFY_NEAR(values[1], 1911.8388, 1e-3);
        VERIFY_NEAR(values[100 * 4096 + 2048], 1335.1920, 1e-3);
        VERIFY_NEAR(values.back(), 1241, 1e-3);
    }
};

const bool registeredRealFilesTest =
    registerSuite<RealFilesTest>("data/real_files", {.eachBackend = true, .data = true});

} // namespace
} // namespace warpscope::test

#include "real_files_test.moc"
