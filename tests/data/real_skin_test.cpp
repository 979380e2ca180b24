#include "app/files/images/image_file.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"

#include <QDir>

namespace warpscope::test {
namespace {

constexpr int frames = 10;
constexpr int lines = 1800;
constexpr int depths = 500;

// Frames × lines × depths of brightness, from the ten pictures of a folder.
Array picturesIn(const QString& folder) {
    const Array all(ElementType::Float32, {frames, depths, lines});
    auto* value = all.data<float>();
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name).first(frames)) {
        const Image image = readImage(readInputFile(file.filePath())).withoutPalette();
        for (int i = 0; i < depths * lines; ++i)
            *value++ = static_cast<float>(image.samples.at(i * image.channels()));
    }
    return permuted(all, {0, 2, 1});
}

/// One way to spoil the scans.
struct Change {
    bool mirrors = false;
    bool turnsOver = false;
    int deeper = 0;
    float noise = 0;
    float (*scale)(float) = [](float level) { return level; };

    int lineOf(int row) const { return mirrors ? row + lines - 1 - 2 * (row % lines) : row; }
    double depthOf(double depth) const { return turnsOver ? depths - 1 - depth : depth + deeper; }

    Array appliedTo(const Array& scans) const {
        std::mt19937 random(1);
        std::normal_distribution<float> normal;
        Array changed(scans.layout());
        for (int i = 0; i < scans.count(); ++i)
            changed.data<float>()[lineOf(i / depths) * depths +
                                  static_cast<int>(depthOf(i % depths) + depths) % depths] =
                scale(scans.data<float>()[i]) + noise * normal(random);
        return changed;
    }
};

const std::map<QString, Change> changes{
    {"mirrored", {.mirrors = true}},
    {"upside down", {.turnsOver = true}},
    {"90 bins deeper", {.deeper = 90}},
    {"150 bins higher", {.deeper = -150}},
    {"noise of 8 levels", {.noise = 8}},
    {"noise of 16 levels", {.noise = 16}},
    {"square root", {.scale = [](float level) { return std::sqrt(level / 255); }}},
    {"exponential", {.scale = [](float level) { return std::pow(10.0F, level / 20); }}},
    {"inverted", {.scale = [](float level) { return 255 - level; }}}};

class RealSkinTest : public Suite {
    Q_OBJECT

    Finished findLayers(const QStringList& input) const {
        return command(QStringList("fingerprint") + input +
                       QStringList{"--backend", backend(), "--json", "--save-surface-depth",
                                   scratch("surface.npy"), "--save-junction-depth", scratch("junction.npy")});
    }

    // A surface is right within 3 bins of its band, and a junction within 5 of its line.
    std::pair<double, double> sharesRight(const Array& bands, const Array& junctionLines,
                                          const Change& change) const {
        const Array surfaces = loadNpy(scratch("surface.npy"));
        const Array junctions = loadNpy(scratch("junction.npy"));
        const auto isNear = [&](const Array& found, const Array& mask, int row, int tolerance) {
            for (int z = 0; z < depths; ++z) {
                if (mask.data<float>()[row * depths + z] > 0 &&
                    std::abs(found.at(change.lineOf(row)) - change.depthOf(z)) <= tolerance)
                    return true;
            }
            return false;
        };
        std::pair<double, double> right;
        for (int row = 0; row < frames * lines; ++row) {
            right.first += isNear(surfaces, bands, row, 3) ? 100.0 / (frames * lines) : 0;
            right.second += isNear(junctions, junctionLines, row, 5) ? 100.0 / (frames * lines) : 0;
        }
        return right;
    }

private Q_SLOTS:
    void aThumbInAirHasItsLayers() {
        const QJsonObject figures = findLayers({dataPath("oct/fingers/thumb.png")}).json();
        QCOMPARE(figures["cover_glass"], false);
        const Array surface = loadNpy(scratch("surface.npy"));
        const Array junction = loadNpy(scratch("junction.npy"));
        for (int line = 1272 / 5; line < 1272 * 4 / 5; ++line) {
            // The bright arc, under the streaks and over the flat band at depth 800.
            VERIFY_NEAR(surface.at(line), 467 + 3.6e-4 * (line - 650) * (line - 650), 25);
            VERIFY_NEAR(junction.at(line) - surface.at(line), (25 + 140) / 2.0, (140 - 25) / 2.0);
        }
    }

    void layersLieOnTheMasksOfZjutEifd() {
        const QString folder = qEnvironmentVariable("WARPSCOPE_ZJUT_EIFD");
        if (folder.isEmpty())
            QSKIP("WARPSCOPE_ZJUT_EIFD does not name that database's folder manual_label");
        const QString source = folder + "/source_data/DA-1F-L1-2";
        const Array bands = picturesIn(folder + "/stratum_corneum");
        const Array junctionLines = picturesIn(folder + "/viable_epidermis");
        QCOMPARE(findLayers({source}).json()["cover_glass"], true);
        const auto [surfaces, junctions] = sharesRight(bands, junctionLines, {});
        qInfo("as they are: %.1f%% of surfaces, %.1f%% of junctions", surfaces, junctions);
        QVERIFY(surfaces >= 98 && junctions >= 88);
        const Array scans = picturesIn(source);
        for (const auto& [name, change] : changes) {
            QCOMPARE(findLayers({writeScratch("changed.npy", npyBytes(change.appliedTo(scans))), "--input",
                                 "bscans"})
                         .status,
                     0);
            const auto right = sharesRight(bands, junctionLines, change);
            qInfo("%s: %.1f%% and %.1f%%", qPrintable(name), right.first, right.second);
            QVERIFY(right.first >= surfaces - 5 && right.second >= junctions - 5);
        }
    }
};

const bool registeredRealSkinTest =
    registerSuite<RealSkinTest>("data/real_skin", {.eachBackend = true, .data = true});

} // namespace
} // namespace warpscope::test

#include "real_skin_test.moc"
