#include "app/files/tables/number_table.h"
#include "tests/support/arrays.h"

#include <QStringEncoder>

namespace warpscope::test {
namespace {

class NumberTableTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void spellingsOfOneTable_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("spaces") << QByteArray("7.5 20\n-3 4e2\n");
        QTest::newRow("commas, CRLF, mark") << QByteArray("\xEF\xBB\xBF"
                                                          "7.5,20\r\n-3,400.0\r\n");
        QTest::newRow("tabs, CR, no last end") << QByteArray("7.5\t20\r-3\t400");
        QTest::newRow("semicolons, decimal commas") << QByteArray("7,5;20\n;\n−3;400\n");
        QTest::newRow("title, header, comment")
            << QByteArray("Scan 7\n2 test lines\nleft right\n- -\n\n7.5 20\n# gap\n-3 +400\n");
        QTest::newRow("quoted") << QByteArray("\"7,5\",\"20\"\n\"-3\",\"400\"\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)
                .encode(u"7.5 20\n-3 400\n"));
    }

    void spellingsOfOneTable() {
        QFETCH(QByteArray, text);
        QCOMPARE(firstDifference(arrayOf<double>({2, 2}, {7.5, 20, -3, 400}),
                                 readNumberTable(decodeText(text)).values),
                 "");
    }

    void rowNumbersAreLeftOutAndSaidSo() {
        const NumberTable table = readNumberTable(decodeText("number;value\n0;5\n1;9\n2;4\n"));
        QCOMPARE(firstDifference(arrayOf<double>({3, 1}, {5, 9, 4}), table.values), "");
        VERIFY_CONTAINS(table.notes.join(u' '), "holds row numbers");
    }

    void junkIsNeverZero_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("damaged") << QByteArray("5\n6\n7x1\n")
                                 << "line 3: expected a finite number, but found \"7x1\"";
        QTest::newRow("damaged first") << QByteArray("7x1\n5\n6\n") << "line 1";
        QTest::newRow("first value missing") << QByteArray("number;value\n0;n/a\n1;5\n2;6\n") << "line 2";
        QTest::newRow("first value with a word") << QByteArray("0;about 4\n1;5\n2;6\n") << "line 1";
        QTest::newRow("first cell an error") << QByteArray("#DIV/0!,4.5\n1.5,5.5\n") << "line 1";
        QTest::newRow("first line missing") << QByteArray("N/A\n5\n6\n") << "line 1";
        QTest::newRow("a word in the first cell")
            << QByteArray("about 5,6,7,8,9,4\n5,6,7,8,9,3\n") << "line 1";
        QTest::newRow("not finite") << QByteArray("5\nnan\n") << "line 2";
        QTest::newRow("cell error") << QByteArray("5\n#N/A\n6\n") << "line 2";
        QTest::newRow("empty cell") << QByteArray("5;6;7\n5;;7\n") << "line 2: a value is missing";
        QTest::newRow("ragged") << QByteArray("5 6\n7\n") << "line 2: expected 2 values";
        QTest::newRow("grouping") << QByteArray("950\n1,234\n") << "thousands separator";
        QTest::newRow("grouping beside an axis")
            << QByteArray("800,5;7\n801;950\n801,5;1.234\n") << "line 3: \"1.234\" could have a thousands";
        QTest::newRow("grouping throughout")
            << QByteArray("800.5\t1,200\n801.25\t1,234\n") << "thousands separator";
        QTest::newRow("prose") << QByteArray("Dear reader\n") << "only text";
    }

    void junkIsNeverZero() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(refusalOf([&] { readNumberTable(decodeText(text)); }), cause);
    }
};

const bool registeredNumberTableTest = registerSuite<NumberTableTest>("app/files/number_table");

} // namespace
} // namespace warpscope::test

#include "number_table_test.moc"
