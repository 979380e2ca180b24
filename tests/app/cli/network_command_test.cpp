#include "tests/support/arrays.h"
#include "tests/support/command.h"

namespace warpscope::test {
namespace {

class NetworkCommandTest : public Suite {
    Q_OBJECT

    Finished run(const QStringList& words) const {
        return command(QStringList{"network", "--backend", backend(), "--json"} + words);
    }

private Q_SLOTS:
    void theSampleNeedsItsHiddenUnits() {
        const QJsonObject figures = run({}).json();
        QCOMPARE(figures["test_rows"], 210);
        QVERIFY(figures["test_correct"].toInt() >= 205);
        QCOMPARE(figures["diverged"], false);
        QVERIFY(run({"--hidden", "1"}).json()["test_correct"].toInt() < 180);
    }

    void verdictsComeInTheTablesOrder() {
        QByteArray table;
        std::vector<std::int64_t> expected;
        for (int row = 0; row < 90; ++row) {
            table += QString("%1.5\t%2\n")
                         .arg(10 * (row % 3) + row % 2)
                         .arg(row == 7 ? "" : QString("k%1").arg(row % 3))
                         .toUtf8();
            expected.push_back(row == 7 ? -1 : row % 3);
        }
        QCOMPARE(run({writeScratch("three.tsv", table), "--out", scratch("verdicts.npy")}).json()["rows"],
                 89);
        QCOMPARE(firstDifference(Array::from(expected), loadNpy(scratch("verdicts.npy"))), "");
    }

    void divergenceIsReported() {
        for (const QStringList& words : {QStringList{"--momentum", "1.5"}, QStringList{"--rate", "5000"}}) {
            const Finished finished = run(words);
            QCOMPARE(finished.json()["diverged"], true);
            VERIFY_CONTAINS(finished.err, "diverged");
        }
    }

    void eachOfManyNetworksIsTheOneThatTrainsAlone() {
        QCOMPARE(run({"--networks", "256", "--epochs", "2", "--out", scratch("scores.npy")}).status, 0);
        const Array scores = loadNpy(scratch("scores.npy"));
        QCOMPARE(scores.shape(), (Shape{16, 16}));
        QCOMPARE(run({"--epochs", "2", "--rate", "1", "--start", "5"}).json()["test_correct"].toDouble(),
                 scores.at(12 * 16 + 5));
    }

    void aVariantIsUsedOrSaysWhyNot() {
        const Finished finished = run({"--epochs", "1", "--variant", "cuda-graph"});
        VERIFY_CONTAINS(finished.err, onGpu() ? "Computed by cuda-graph" : "is a CUDA kernel");
        QCOMPARE(finished.json()["loss"], run({"--epochs", "1"}).json()["loss"]);
    }
};

const bool registeredNetworkCommandTest =
    registerSuite<NetworkCommandTest>("app/cli/network_command", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "network_command_test.moc"
