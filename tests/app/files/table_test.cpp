#include "app/files/tables/table_file.h"
#include "app/scenes/network/dataset.h"
#include "app/scenes/registry.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QStringEncoder>

namespace warpscope::test {
namespace {

QString summary(const Table& table) {
    QStringList columns;
    for (const Column& column : table.columns) {
        QStringList cells;
        for (const double value : column.values)
            cells << (std::isnan(value) ? "?"
                      : column.isText() ? column.categories[static_cast<int>(value)]
                                        : QString::number(value));
        columns << column.name + u'=' + cells.join(u' ');
    }
    return columns.join(" | ");
}

Dataset datasetOf(const QByteArray& text, const Changes& changes = {}) {
    Settings settings(findScene("network")->info().parameters);
    settings.apply(changes);
    return makeDataset(readTable(decodeText(text)), settings);
}

class TableTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void everySpellingGivesTheSameTable_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray csv = "a b,c,kind\n1.5,2,x y\n-3,,z\n4,6,z\n";
        QTest::newRow("csv") << csv;
        QTest::newRow("old Mac") << QByteArray(csv).replace('\n', '\r');
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(csv));
        QTest::newRow("title and comments") << "My data,,\n# by us\n\n" + csv + ",,\n";
        QTest::newRow("quoted") << QByteArray(
            "\"a\nb\",\"c\",\"kind\"\n\"1,5\",\"2\",\"x y\"\n-3,NA,z\n4,6,z");
        QTest::newRow("semicolons") << QByteArray("\xEF\xBB\xBF"
                                                  "a b ;c;kind;\r\n1,5;2;x y;\r\n-3;?;z;\r\n4;6;z;\r\n");
        QTest::newRow("tabs") << QByteArray("a b\tc\tkind\n1.5\t2\tx y\n-3\t\tz\n4\t6\tz\n");
        QTest::newRow("white space") << QByteArray(" \"a b\"  c kind\n 1,5 2  \"x y\"\n-3 nan z\n4 6 z\n");
        QTest::newRow("arff") << QByteArray(
            "% ours\n@RELATION r\n@attribute 'a b' REAL\n@attribute c integer [1,9]\n@attribute kind {'x y', "
            "z}\n@DATA\n1.5, 2, 'x y'\n% more\n-3,?,z\n4,6,z");
    }

    void everySpellingGivesTheSameTable() {
        QFETCH(QByteArray, text);
        QCOMPARE(summary(readTable(decodeText(text))), "a b=1.5 -3 4 | c=2 ? 6 | kind=x y z z");
    }

    void namesKeepTheirLetters() {
        const Table old = readTable(decodeText("L\xE4nge;Art\n1;gr\xFCn\n2;rot\n"));
        QCOMPARE(summary(old), "Länge=1 2 | Art=grün rot");
        VERIFY_CONTAINS(old.notes.join(u' '), "not in UTF-8");
        QCOMPARE(summary(readTable(readInputFile(writeScratch("a.csv", "длина,вид\n1,ирис\n2,роза\n")))),
                 "длина=1 2 | вид=ирис роза");
    }

    void wordsThatLookAlikeAreNamed() {
        QCOMPARE(datasetOf("hue,kind\nred,rosé\nred.,Rosé\nblue,iris\nred,iris\n").notes.filter("look alike"),
                 (QStringList{"\"rosé\" and \"Rosé\" look alike, but count as different.",
                              "\"red\" and \"red.\" look alike, but count as different."}));
    }

    void aHeaderIsToldFromARow() {
        QCOMPARE(summary(readTable(decodeText("1,2,x\n3,4,y\n"))), "=1 3 | =2 4 | =x y");
        QCOMPARE(summary(readTable(decodeText("red,yes\nblue,no\nred,no\n"))), "=red blue red | =yes no no");
        QCOMPARE(summary(readTable(decodeText("hue,ripe\nblue,no\nred,no\n"))), "hue=blue red | ripe=no no");
        QCOMPARE(summary(readTable(decodeText("a b\n1 5 6\n2 7 8\n"))), "=1 2 | a=5 7 | b=6 8");
    }

    void digitGroupsAreToldFromDecimals() {
        const std::pair<const char*, const char*> cases[] = {
            {"\"3,201\",x\n80,y\n", "3201 80"},          {"3,201;x\n0,5;y\n", "3.201 0.5"},
            {"3.201;x\n1.000,5;y\n", "3201 1000.5"},     {"3,201\t0.5\n80\t1.5\n", "3201 80"},
            {"3.201;0,5\n80;1,5\n", "3201 80"},          {"3.201,x\n80,y\n", "3.201 80"},
            {"1 234;x\n-12'345,5;y\n", "1234 -12345.5"}, {"1,23,456;x\n2,345;y\n", "123456 2345"},
            {"5 kg;x\n-0,5 kg;y\n", "5 -0.5"},           {"1st;x\n2nd;y\n", "1st 2nd"}};
        for (const auto& [text, values] : cases)
            QCOMPARE(summary(readTable(decodeText(text), HeaderChoice::No)).section(" | ", 0, 0),
                     QString("=") + values);
        VERIFY_CONTAINS(datasetOf("3,201;x\n80;y\n").notes.join(u' '), "read with three decimals");
    }

    // A plain column is parsed once, and a column with a unit twice.
    void plainColumnsAndColumnsWithUnitsKeepEveryValue() {
        QRandomGenerator random(7);
        std::vector<double> expected;
        QByteArray text;
        for (int row = 0; row < 1001; ++row) {
            const bool isGap = row % 13 == 5;
            expected.push_back(isGap ? std::nan("") : random.bounded(2000.0) - 1000);
            const QByteArray number = QByteArray::number(expected.back(), 'f', 30);
            text += isGap ? QByteArray("NA,,x\n") : QByteArray(number + ',' + number + " kg,x\n");
        }
        const Table table = readTable(decodeText(text), HeaderChoice::No);
        const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
        QVERIFY(std::ranges::equal(table.columns[0].values, expected, same));
        QVERIFY(std::ranges::equal(table.columns[1].values, expected, same));
        QCOMPARE(table.columns[1].unit, "kg");
    }

    void aTableFindsItsSceneFromAnother() {
        const auto sceneFor = [&](const QByteArray& text) {
            return destinationOf(readInputFile(writeScratch("a.txt", text)), findScene("fingerprint"))
                .scene->info()
                .command;
        };
        QCOMPARE(sceneFor("a,b,kind\n1,2,x\n3,4,y\n"), "network");
        QCOMPARE(sceneFor("Re: 0.1\n"), "mandelbrot");
        QCOMPARE(sceneFor((QByteArray("900 1700 ").repeated(64) + '\n').repeated(70)), "fingerprint");
    }

    void whatIsWrongIsNamed() {
        const std::pair<const char*, const char*> cases[] = {
            {"1,2,0\n3,1\n5,6,1\n", "line 2: expected 3 values"},
            {"1,2,0\n3,4x,1\n5,6,1\n", "line 2: \"4x\""},
            {"about 1,2,0\n3,4,1\n5,6,1\n", "line 1: \"about 1\""},
            {"about 1,2,x\n3,4,y\n5,6,y\n", "line 1: \"about 1\""},
            {"1,2,0\n3,inf,1\n5,6,1\n", "not a finite number"},
            {"950;0\n1,234;1\n700;1\n", "thousands separator"},
            {"5%;0\n6%;1\n0.7;1\n", "line 3: \"0.7\" lacks the unit"},
            {"1,\"2,0\n3,4,1\n", "never closed"},
            {"1,5\n2,5\n", "from 2 to 32 classes"},
            {"@relation r\n@attribute a real\n", "no @data"},
            {"@attribute a real\n@attribute b real\n@data\n{0 1, 1 2}\n", "sparse"},
            {"Dear\nreader\n", "at least two columns"}};
        for (const auto& [text, cause] : cases)
            VERIFY_CONTAINS(refusalOf([bytes = text] { datasetOf(bytes); }), cause);
    }

    void featuresAreStandardisedByTheTrainingRowsAlone() {
        const Dataset dataset = datasetOf("1,a\n3,b\n?,a\n1000,b\n?,a\n7,\n", {{"train", "3"}});
        QCOMPARE(dataset.rows(), 5);
        const double expected[] = {-1, 1, 0, 998, 0};
        for (int example = 0; example < 5; ++example) {
            QCOMPARE(dataset.examples.features.at(example), expected[dataset.tableRows[example]]);
            QCOMPARE(dataset.examples.labels.at(example), dataset.tableRows[example] % 2);
        }
        QCOMPARE(dataset.tableRows[3], 3);
    }

    void identifiersAreLeftOutAndCategoriesSpelledOut() {
        QByteArray rows;
        for (int row = 0; row < 40; ++row)
            rows += QString("%1,%2,%3,n%1,c%4,%5\n")
                        .arg(row)
                        .arg(9000 + row * row)
                        .arg(31'000 + 7 * row)
                        .arg(row % 3)
                        .arg(row % 2)
                        .toUtf8();
        const Dataset named = datasetOf(",PatientID,salary,name,colour,sick\n" + rows);
        QCOMPARE(named.features, (QStringList{"\"salary\"", "\"colour\" = \"c0\"", "\"colour\" = \"c1\"",
                                              "\"colour\" = \"c2\""}));
        VERIFY_CONTAINS(named.notes.join(u' '), "ID or index: column 0, \"PatientID\"");
        QCOMPARE(datasetOf("age,pay,salary,name,colour,sick\n" + rows).features.size(), 5);
        QCOMPARE(datasetOf(rows, {{"keep-ids", "true"}}).features.size(), 6);
        for (const char* label : {"4", "Colour"})
            QCOMPARE(datasetOf("a,b,c,d,colour,f\n" + rows, {{"label", label}}).classes,
                     (QStringList{"c0", "c1", "c2"}));
    }
};

const bool registeredTableTest = registerSuite<TableTest>("app/files/table");

} // namespace
} // namespace warpscope::test

#include "table_test.moc"
