#include "tests/support/kernels.h"

#include "tests/support/arrays.h"

#include <QFileInfo>

namespace warpscope::test {
namespace {

const QStringList adviceKinds{"uncoalesced", "bank-conflicts", "idle-lanes", "idle-threads", "divergence"};

QString saved(const Array& array, const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(npyBytes(array)) < 0)
        throw std::runtime_error("a test's input cannot be written");
    return path;
}

} // namespace

QStringList jobFor(const QString& kernelPath, const QString& folder) {
    const QString name = QFileInfo(kernelPath).fileName();
    const QString input = folder + "/input.npy";
    const QStringList source{"--source", kernelPath};
    Dice dice(7);
    if (name.startsWith("pool")) {
        const Array planes(ElementType::Float32, {6, 128, 128});
        std::ranges::generate(planes.values<float>(), [&] { return dice.real(-3, 3); });
        return QStringList{"maxpool", saved(planes, input)} + source;
    }
    if (name.startsWith("rows")) {
        const Array image = dice.integers({ElementType::UInt8, {256, 512}}, 0, 194);
        for (int y = 0; y < 256; ++y) {
            for (int start = dice.between(0, 511), x = start; x < start + 5; ++x)
                image.data<std::uint8_t>()[y * 512 + x % 512] = 195;
        }
        return QStringList{"unscramble", saved(image, input), "--marker", "195"} + source;
    }
    if (name.startsWith("lines")) {
        const Array table(ElementType::Float32, {4096});
        for (int point = 0; point < 4096; ++point)
            table.data<float>()[point] = static_cast<float>(point * 1499.0 / 4095);
        return QStringList{
                   "fingerprint",     saved(dice.integers({ElementType::UInt16, {64, 2048}}, 0, 4095), input),
                   "--crop=299:1799", "--calibration-kind=index",
                   "--calibration",   saved(table, folder + "/table.npy")} +
               source;
    }
    return QStringList{"mandelbrot", "--re=-0.5", "--zoom=1", "--iterations=256", "--size=200x150"} + source;
}

SourceReport::SourceReport(const Finished& finished)
    : run(finished), json(finished.json()["source"].toObject()) {}

QString SourceReport::faults() const {
    QStringList all;
    for (const QJsonValue finding : json["findings"].toArray()) {
        if (!adviceKinds.contains(finding["kind"].toString()))
            all << finding["kind"].toString() + u' ' + QString::number(finding["line"].toInt());
    }
    return json.isEmpty() ? "no report: " + run.err : all.join(", ");
}

QString SourceReport::advice() const {
    QStringList kinds = adviceKinds;
    kinds.removeIf([this](const QString& kind) { return message(kind).isEmpty(); });
    return kinds.join(", ");
}

QString SourceReport::message(const QString& kind) const {
    for (const QJsonValue finding : json["findings"].toArray()) {
        if (finding["kind"] == kind)
            return finding["message"].toString();
    }
    return {};
}

double SourceReport::costPerRequest(const QString& access) const {
    double requests = 0;
    double cost = 0;
    for (const QJsonValue launch : json["launches"].toArray()) {
        requests += launch[access + "_requests"].toDouble();
        cost += launch[access + (access == u"shared" ? "_passes" : "_sectors")].toDouble();
    }
    return requests > 0 ? cost / requests : 0;
}

} // namespace warpscope::test
