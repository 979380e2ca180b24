#include "app/scenes/registry.h"
#include "tests/support/command.h"
#include "tests/support/suite.h"

namespace warpscope::test {
namespace {

class RealTablesTest : public Suite {
    Q_OBJECT

    QJsonObject figuresOf(const QString& name, const QStringList& words) const {
        return command(QStringList{"network", dataPath("tables/" + name), "--backend", backend(), "--json"} +
                       words)
            .json();
    }

private Q_SLOTS:
    void everySpellingOfTheWisconsinDataIsLearnt() {
        for (const QString name : {"bcw_header.csv", "bcw_semicolon_crlf.csv", "bcw_text_labels.csv",
                                   "breast-cancer-wisconsin.data", "breast.w.arff"}) {
            const QJsonObject figures = figuresOf(name, {"--train", "489"});
            QCOMPARE(figures["rows"], 699);
            QCOMPARE(figures["features"], 9);
            QCOMPARE(figures["test_rows"], 210);
            QVERIFY2(figures["test_correct"].toInt() >= 205, qPrintable(name));
            QCOMPARE(destinationOf(readInputFile(dataPath("tables/" + name)), nullptr).scene,
                     findScene("network"));
        }
        QCOMPARE(figuresOf("bcw_pandas_index.csv", {})["features"], 9);
        QVERIFY(figuresOf("iris.csv", {})["test_correct"].toInt() >= 41);
    }
};

const bool registeredRealTablesTest =
    registerSuite<RealTablesTest>("data/real_tables", {.eachBackend = true, .data = true});

} // namespace
} // namespace warpscope::test

#include "real_tables_test.moc"
