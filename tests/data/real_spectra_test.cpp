#include "app/files/spectra/curve_file.h"
#include "app/files/spectra/layout_guess.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"

#include <cmath>

namespace warpscope::test {
namespace {

QString oct(const QString& name) {
    return dataPath("oct/" + name);
}

// The mean power at each depth, in decibels.
std::vector<double> depthProfile(const Array& bscan) {
    std::vector<double> profile(bscan.extent(-1));
    for (std::int64_t i = 0; i < bscan.count(); ++i)
        profile[i % bscan.extent(-1)] += std::pow(10, bscan.at(i) / 10);
    for (double& power : profile)
        power = 10 * std::log10(power * static_cast<double>(bscan.extent(-1)) /
                                static_cast<double>(bscan.count()));
    return profile;
}

class RealSpectraTest : public Suite {
    Q_OBJECT

    Finished run(const QStringList& words) const {
        QFile::remove(scratch("out.npy"));
        return command(QStringList("fingerprint") + words +
                       QStringList{"--backend", backend(), "--json", "--out", scratch("out.npy")});
    }

    Array output() const { return loadNpy(scratch("out.npy")); }

    // The measurement runs on the CPU, so also check that the backend's own B-scan has the same peak.
    double widthOf(const QStringList& words) const {
        const QJsonObject figures =
            run(words + QStringList{"--view", "calibration", "--background", "none"}).json();
        const auto line = output().slice(output().extent(0) / 2, 1);
        const auto depths = line.values<float>().subspan(15);
        const double width = figures["peak_width"].toDouble();
        return std::abs(15 + (std::ranges::max_element(depths) - depths.begin()) -
                        figures["peak_depth"].toDouble()) <= width / 2
                   ? width
                   : -1;
    }

    QString fringeFile(const QString& folder, const QString& extension, int mirror) const {
        const auto part = [&](const QString& name) {
            return readCurve(readInputFile(oct(folder + name + extension)), CurveRole::Background, 0).values;
        };
        std::vector<double> fringe = part("mirror" + QString::number(mirror));
        for (const auto& [name, sign] : {std::pair<QString, int>("dark_ref", -1),
                                         {"dark_sample" + QString::number(mirror), -1},
                                         {"dark_not", 1}}) {
            for (std::size_t x = 0; const double value : part(name))
                fringe[x++] += sign * value;
        }
        return writeScratch("fringe.npy", npyBytes(Array::from(fringe)));
    }

private Q_SLOTS:
    void thorlabsShowsALayerAGapAndABulk() {
        QCOMPARE(run({oct("thorlabs/testdata.oct")}).json()["calibration_kind"], "position");
        QCOMPARE(output().shape(), (Shape{400, 1024}));
        const std::vector<double> profile = depthProfile(output());
        const auto layer = std::max_element(profile.begin() + 10, profile.begin() + 45);
        const auto bulk = std::max_element(profile.begin() + 55, profile.end());
        const double gap = *std::min_element(layer, bulk);
        QVERIFY(*layer > gap + 10 && *bulk > gap + 6 && *bulk > profile[800] + 15);
    }

    void wood() {
        const QString json = oct("wood/calibration_parameters.json");
        VERIFY_NEAR(widthOf({fringeFile("wood/", ".txt", 1)}), 10.4, 0.1);
        VERIFY_NEAR(widthOf({scratch("fringe.npy"), "--calibration", json}), 2.7, 0.1);
        const Finished finished = run({oct("wood/bois.raw"), "--offset", "552", "--samples", "1024",
                                       "--lines", "1024", "--calibration", json, "--dispersion", json});
        VERIFY_CONTAINS(finished.err, "29,696 values after the last whole frame");
        VERIFY_CONTAINS(finished.err, "1017 entries, and was stretched to 1022");
        QCOMPARE(output().shape(), (Shape{1024, 511}));
    }

    void volume() {
        const QStringList table{"--calibration", oct("volume/calibration/klinear.txt")};
        const QStringList fringe(fringeFile("volume/calibration/", ".npy", 2));
        VERIFY_NEAR(widthOf(fringe), 14.9, 0.1);
        VERIFY_NEAR(widthOf(fringe + table), 2.37, 0.03);
        VERIFY_NEAR(widthOf(fringe + table +
                            QStringList{"--dispersion", oct("volume/calibration/dispersion.txt"),
                                        "--negate-dispersion"}),
                    2.20, 0.03);
        VERIFY_CONTAINS(run(QStringList(oct("volume/frames")) + table).err, "just outside the cropped line");
        QCOMPARE(output().shape(), (Shape{4, 100, 512}));
    }

    void mirrors() {
        const auto mirror = [](int depth) { return oct(QString("mirrors/depth-%1.bin").arg(depth)); };
        const QStringList layout{"--samples", "1024", "--crop", "100:700"};
        QCOMPARE(command(QStringList{"calibrate", mirror(2), mirror(8), "--backend", backend(), "--out",
                                     scratch("table.bin"), "--dispersion-out", scratch("phase.txt")} +
                         layout)
                     .status,
                 0);
        for (const auto& [depth, width] : {std::pair(2, 13.0), {5, 21.6}, {8, 28.8}}) {
            VERIFY_NEAR(widthOf(QStringList(mirror(depth)) + layout), width, 0.1);
            VERIFY_NEAR(widthOf(QStringList{mirror(depth), "--calibration", scratch("table.bin"),
                                            "--dispersion", scratch("phase.txt")} +
                                layout),
                        2.4, 0.4);
        }
        const Finished broken =
            run(QStringList{mirror(5), "--calibration", oct("mirrors/broken-calibration.bin")} + layout);
        QCOMPARE(broken.status, 2);
        VERIFY_CONTAINS(broken.err, "saved as integers");
    }

    void tape() {
        const auto sharpness = [&](const QStringList& flags) {
            run(QStringList{oct("tape/frame.bin"), "--background", oct("tape/background.txt")} + flags);
            const Array bscan = output();
            double sum = 0;
            double squares = 0;
            for (int i = 0; i < 200 * 480; ++i) {
                const double power = std::pow(10, bscan.at(i / 480 * 1024 + 20 + i % 480) / 10);
                sum += power;
                squares += power * power;
            }
            return squares * 200 * 480 / (sum * sum);
        };
        std::vector<double> phase;
        for (int q = -1024; q < 1024; ++q)
            phase.push_back((7.4168e-5 + 1.164e-8 * q) * q * q);
        const QString path = writeScratch("phase.npy", npyBytes(Array::from(phase)));
        VERIFY_NEAR(sharpness({}), 26.7, 0.1);
        VERIFY_NEAR(sharpness({"--dispersion", path}), 134.7, 0.1);
        VERIFY_NEAR(sharpness({"--dispersion", path, "--negate-dispersion"}), 14.8, 0.1);
        const double tuned = sharpness({"--tune-dispersion"});
        qInfo("sharpness after tuning %.1f", tuned);
        QVERIFY(tuned > 130);
    }

    void rawLayoutsAreGuessed() {
        for (const auto& [name, samples, offset] : {std::tuple("wood/bois.raw", 1024, 552),
                                                    {"tape/frame.bin", 2048, 0},
                                                    {"mirrors/depth-2.bin", 1024, 0},
                                                    {"mirrors/depth-8.bin", 1024, 0}}) {
            const SpectraLayout guess = guessRawLayout(readInputFile(oct(name))).value_or(SpectraLayout{0});
            QCOMPARE(QString("%1 %2 %3").arg(*guess.samples).arg(rawTypeName(guess.type)).arg(guess.offset),
                     QString("%1 u16 %2").arg(samples).arg(offset));
        }
    }
};

const bool registeredRealSpectraTest =
    registerSuite<RealSpectraTest>("data/real_spectra", {.eachBackend = true, .data = true});

} // namespace
} // namespace warpscope::test

#include "real_spectra_test.moc"
