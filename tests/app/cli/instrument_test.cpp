#include "app/files/spectra/spectra_file.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"
#include "tests/support/file_writers.h"

#include <QDir>

#include <numbers>

namespace warpscope::test {
namespace {

// `bend` makes the wavenumber uneven.
Array mirrorLines(double depth, double bend = 0, int scale = 1) {
    Array lines(ElementType::UInt16, {8, 1024});
    for (int i = 0; i < lines.count(); ++i) {
        const double t = i % 1024 / 1024.0;
        lines.data<std::uint16_t>()[i] =
            scale *
            std::lround(2000 + 900 * std::cos(2 * std::numbers::pi * depth * (t + bend * t * (1 - t))));
    }
    return lines;
}

QByteArray octprozIni(const QByteArray& switches) {
    return "[processing]\nresampling_c0=0\nresampling_c1=1024\ndispersion_compensation_d2=200\n" + switches +
           "\n[Virtual%20OCT%20System]\nbit_depth=12\nwidth=1024\nheight=8\n";
}

class InstrumentTest : public Suite {
    Q_OBJECT

    Finished run(const QStringList& words) const {
        QFile::remove(scratch("out.npy"));
        return command(QStringList{"fingerprint", "--backend", "cpu", "--json", "--out", scratch("out.npy")} +
                       words);
    }
    QJsonObject peakOf(const QStringList& words) const {
        return run(words + QStringList{"--background", "none", "--view", "calibration"}).json();
    }

    // 4 × 5 positions, each in 2 frames and 3 lines, whose counts differ by multiples of 10.
    std::map<QByteArray, QByteArray> repeatedScan(const Array& positions) const {
        std::map<QByteArray, QByteArray> members;
        QByteArray files;
        for (int frame = 0; frame < 8; ++frame) {
            const Array lines(ElementType::UInt16, {15, 32});
            for (int i = 0; i < lines.count(); ++i)
                lines.data<std::uint16_t>()[i] = positions.at((frame / 2 * 5 + i / 96) * 32 + i % 32) +
                                                 (frame % 2 == 0 ? -30 : 30) + 10 * (i / 32 % 3 - 1);
            const QByteArray name = R"(data\Spectral)" + QByteArray::number(frame) + ".data";
            members[name] = rawBytes(lines);
            files +=
                R"(<DataFile SizeZ="32" SizeX="15" BytesPerPixel="2" ScanRegionStart0="0" ScanRegionEnd0="15">)" +
                name + "</DataFile>";
        }
        members[R"(data\ApodizationSpectrum.data)"] = rawBytes(Array::from(std::vector<float>(32, 5000)));
        members["Header.xml"] =
            "<Ocity><DataFiles>" + files +
            "</DataFiles><SizePixel><SizeX>5</SizeX><SizeY>4</SizeY></SizePixel><SizeReal><SizeX>1</SizeX></"
            "SizeReal>"
            "<SpacingX>0.012</SpacingX><BinaryToElectronCountScaling>2.5</BinaryToElectronCountScaling>"
            "<IntensityAveraging><AScans>3</AScans></IntensityAveraging>"
            "<SpeckleAveraging><SlowAxis>2</SlowAxis></SpeckleAveraging></Ocity>";
        return members;
    }

private Q_SLOTS:
    void octprozSwitchesDecideWhatApplies() {
        const QString mirror = writeScratch("mirror.raw", rawBytes(mirrorLines(300)));
        const auto peakWith = [&](const QByteArray& switches) {
            const QString ini = writeScratch("settings.ini", octprozIni(switches));
            return peakOf({mirror, "--calibration", ini, "--dispersion", ini});
        };
        const QJsonObject off = peakWith("resampling=false\nresampling_c2=99\ndispersion_compensation=false");
        VERIFY_NEAR(off["peak_depth"].toDouble(), 300, 0.01);
        VERIFY_NEAR(off["peak_width"].toDouble(), 2, 0.02);
        VERIFY_NEAR(peakWith("resampling=true\ndispersion_compensation=false")["peak_depth"].toDouble(),
                    300.3, 0.15);
        run({mirror, "--calibration", scratch("settings.ini"), "--save-calibration", scratch("table.npy")});
        QCOMPARE(finiteRange(loadNpy(scratch("table.npy"))).high, 1021);
        QVERIFY(peakWith("resampling=false\ndispersion_compensation=true")["peak_width"].toDouble() > 20);
        VERIFY_CONTAINS(run({mirror, "--calibration", scratch("settings.ini")}).err,
                        "give them as --dispersion too");

        QByteArray curve = "Sample Number;Sample Value\n";
        for (int j = 0; j < 1024; ++j)
            curve += QByteArray::number(j) + ';' + QByteArray::number(0.9 * j) + '\n';
        const QByteArray custom =
            "dispersion_compensation=false\ncustom_resampling=true\ncustom_resampling_filepath=";
        writeScratch("Curve.csv", curve);
        for (const char* path : {"Curve.csv", "C:/Users/Lab/Curve.csv"})
            VERIFY_NEAR(peakWith(custom + path)["peak_depth"].toDouble(), 270, 0.1);
        VERIFY_CONTAINS(
            run({mirror, "--calibration", writeScratch("lost.ini", octprozIni(custom + "gone.csv"))}).err,
            "\"gone.csv\" is not found");
    }

    void octprozBitShiftDropsTheLowBits() {
        run({writeScratch("high.raw", rawBytes(mirrorLines(300, 0, 16))), "--stage", "resampled",
             "--calibration", writeScratch("shift.ini", octprozIni("resampling=false\nbitshift=true"))});
        QCOMPARE(firstDifference(toFloat32(mirrorLines(300)), loadNpy(scratch("out.npy"))), "");
    }

    void thorlabsRepeatsAreOnePosition() {
        const Array positions = Dice(1).integers({ElementType::Float32, {4, 5, 32}}, 100, 3000);
        const auto members = repeatedScan(positions);
        writeZip(scratch("scan.oct"), members);
        QDir().mkpath(scratch("unpacked/data"));
        QDir().mkpath(scratch("flat"));
        for (const auto& [name, bytes] : members) {
            writeScratch("unpacked/" + QString(name).replace(u'\\', u'/'), bytes);
            writeScratch("flat/" + name, bytes);
        }
        for (const QString name : {"scan.oct", "unpacked", "unpacked/data", "unpacked/Header.xml", "flat"}) {
            VERIFY_CONTAINS(run({scratch(name), "--stage", "resampled"}).err, "3 lines and 2 frames");
            QCOMPARE(firstDifference(positions, loadNpy(scratch("out.npy"))), "");
        }
        const auto open = [&](Repeats repeats) {
            return openSpectra(readInputFile(scratch("scan.oct")), {.repeats = repeats});
        };
        QCOMPARE(open(Repeats::Average).pitchMicrons.width(), 12);
        QCOMPARE(open(Repeats::First).readFrame(1).at(32), positions.at(6 * 32) - 40);
        QCOMPARE(std::tuple(open(Repeats::All).volume.frames, open(Repeats::All).lines(),
                            open(Repeats::All).pitchMicrons.width()),
                 std::tuple(8, 15, 4.0));
    }

    void aThorlabsBackgroundMayBeStoredAlone() {
        writeZip(scratch("scan.oct"),
                 repeatedScan(Dice(1).integers({ElementType::Float32, {4, 5, 32}}, 100, 3000)));
        QCOMPARE(run({scratch("scan.oct"), "--background", "recorded"}).status, 0);
        const Array recorded = loadNpy(scratch("out.npy"));
        run({scratch("scan.oct"), "--background",
             writeScratch("flat.txt", QByteArray("2000\n").repeated(32))});
        QCOMPARE(firstDifference(recorded, loadNpy(scratch("out.npy"))), "");
    }

    void aChirpFileHoldsPositions() {
        std::vector<double> chirp(1024);
        for (int x = 0; x < 1024; ++x)
            chirp[x] = x + 0.1 * x * (1 - x / 1024.0);
        const QJsonObject peak =
            peakOf({writeScratch("bent.npy", npyBytes(mirrorLines(100, 0.1))), "--calibration",
                    writeScratch("Chirp.data", rawBytes(toFloat32(Array::from(chirp))))});
        QCOMPARE(peak["calibration_kind"], "position");
        VERIFY_NEAR(peak["peak_width"].toDouble(), 2, 0.02);
        chirp.resize(512);
        writeScratch("Chirp.data", rawBytes(toFloat32(Array::from(chirp))));
        VERIFY_CONTAINS(run({scratch("bent.npy"), "--calibration", scratch("Chirp.data")}).err,
                        "its 512 entries are not positions for lines of 1024 samples");
    }

    void calibrateLeavesOutNoisyEnds() {
        Dice dice(2);
        for (const int noise : {20, 1500}) {
            const auto sweep = [&](int depth) {
                const Array lines = mirrorLines(depth, 0.1);
                for (int i = 0; i < lines.count(); ++i) {
                    if (i % 1024 < 200 || i % 1024 >= 850)
                        lines.data<std::uint16_t>()[i] = 2000 + dice.between(-noise, noise);
                }
                return writeScratch(QString("sweep%1.npy").arg(depth), npyBytes(lines));
            };
            const QJsonObject figures =
                command({"calibrate", sweep(60), sweep(200), "--backend", "cpu", "--json", "--out",
                         scratch("table.bin"), "--dispersion-out", scratch("phase.txt")})
                    .json();
            const QStringList ends = figures["samples_used"].toString().split(u':');
            VERIFY_NEAR(ends.value(0).toInt(), 200, 25);
            VERIFY_NEAR(ends.value(1).toInt(), 850, 25);
            for (const QString key : {"mirror_a_width", "mirror_b_width"}) {
                VERIFY_NEAR(figures[key].toDouble(), 2, 0.1);
                QVERIFY(figures[key + "_before"].toDouble() > 2.5);
            }
            VERIFY_NEAR(peakOf({sweep(130), "--calibration", scratch("table.bin"), "--dispersion",
                                scratch("phase.txt")})["peak_width"]
                            .toDouble(),
                        2, 0.1);
        }
    }

    void calibrateWarnsIfAMirrorGetsWider() {
        // These two disagree about the wavenumber, as if the source had changed between them.
        const Finished finished = command({"calibrate", writeScratch("a.npy", npyBytes(mirrorLines(60))),
                                           writeScratch("b.npy", npyBytes(mirrorLines(90, 0.3))), "--backend",
                                           "cpu", "--opposite-sides", "--points", "100"});
        QCOMPARE(finished.status, 0);
        VERIFY_CONTAINS(finished.err, "wider");
    }
};

const bool registeredInstrumentTest = registerSuite<InstrumentTest>("app/cli/instrument");

} // namespace
} // namespace warpscope::test

#include "instrument_test.moc"
