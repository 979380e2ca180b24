#include "app/scenes/network/table_report.h"

#include <QJsonArray>
#include <QJsonObject>

namespace warpscope {
namespace {

void addColumns(const Table& table, const Dataset& dataset, TableReport& report) {
    QJsonArray columns;
    Listing listing{QObject::tr("Columns (%1)").arg(countText(std::ssize(table.columns))),
                    {QObject::tr("Number"), QObject::tr("Name"), QObject::tr("Holds"), QObject::tr("Use"),
                     QObject::tr("Missing"), QObject::tr("Remarks")}};
    for (const Column& column : table.columns) {
        const qsizetype number = columns.size();
        const ColumnUse& use = dataset.uses[number];
        const auto missing =
            std::ranges::count_if(column.values, [](double value) { return std::isnan(value); });
        const int kind = static_cast<int>(use.kind);
        columns.append(QJsonObject{{"number", number},
                                   {"name", column.name},
                                   {"type", column.isText() ? "text" : "number"},
                                   {"use", QStringList{"feature", "label", "id", "unused"}[kind]},
                                   {"features", use.features},
                                   {"missing", static_cast<qint64>(missing)},
                                   {"reason", use.reason},
                                   {"guesses", QJsonArray::fromStringList(column.guesses)}});
        const QStringList uses{use.features > 1 ? QObject::tr("%1 features").arg(use.features)
                                                : QObject::tr("Feature"),
                               QObject::tr("Label"), QObject::tr("Left out"), QObject::tr("Left out")};
        QStringList remarks = use.reason.isEmpty() ? QStringList() : QStringList(use.reason);
        for (const QString& guess : column.guesses)
            remarks << QObject::tr("it %1").arg(guess);
        listing.rows.append({QString::number(number), column.name,
                             column.isText()
                                 ? QObject::tr("%1 categories").arg(countText(column.categories.size()))
                                 : QObject::tr("numbers"),
                             uses[kind], missing > 0 ? countText(missing) : QString(), remarks.join("; ")});
    }
    report.figures.push_back({"columns", {}, columns});
    report.listings.push_back(listing);
}

void addLeftOut(const Dataset& dataset, TableReport& report) {
    QJsonArray lines;
    Listing listing{QObject::tr("Lines left out (%1)").arg(countText(std::ssize(dataset.leftOut))),
                    {QObject::tr("Line"), QObject::tr("Why")}};
    for (const LeftOutLine& left : dataset.leftOut) {
        lines.append(QJsonObject{{"line", static_cast<qint64>(left.line)}, {"reason", left.reason}});
        listing.rows.append({countText(left.line), left.reason});
    }
    report.figures.push_back({"rows_left_out", {}, lines});
    report.listings.push_back(listing);
}

void addFormat(const Table& table, TableReport& report) {
    const auto marked = [](const QString& text, bool isGuess) {
        return isGuess ? QObject::tr("%1 (a guess)").arg(text) : text;
    };
    const QString separator = table.separator == ' '    ? QObject::tr("white space")
                              : table.separator == '\t' ? QObject::tr("tab")
                                                        : quoted(QChar(table.separator));
    const QString header = table.format == u"arff" ? QObject::tr("its @attribute lines")
                           : table.headerLine > 0  ? QObject::tr("line %1").arg(table.headerLine)
                                                   : QObject::tr("none");
    const QString format = table.format == u"arff"     ? "ARFF"
                           : table.format == u"orange" ? "Orange"
                                                       : QObject::tr("delimited text");
    report.listings.push_back({QObject::tr("File"),
                               {QObject::tr("Property"), QObject::tr("Read as")},
                               {{QObject::tr("Format"), format},
                                {QObject::tr("Encoding"), marked(table.encoding, table.encodingIsGuess)},
                                {QObject::tr("Separator"), separator},
                                {QObject::tr("Header"), marked(header, table.headerIsGuess)}}});
    report.figures.push_back(
        {"table",
         {},
         QJsonObject{{"format", table.format},
                     {"encoding", table.encoding},
                     {"encoding_is_guess", table.encodingIsGuess},
                     {"separator", QString(QChar(table.separator))},
                     {"header_line", table.headerLine > 0 ? QJsonValue(static_cast<qint64>(table.headerLine))
                                                          : QJsonValue()},
                     {"header_is_guess", table.headerIsGuess}}});
}

} // namespace

TableReport TableReport::of(const Table& table, const Dataset& dataset) {
    TableReport report{.hasGuess = table.encodingIsGuess || table.headerIsGuess};
    addColumns(table, dataset, report);
    addLeftOut(dataset, report);
    if (table.format.isEmpty())
        report.listings.clear();
    else
        addFormat(table, report);
    return report;
}

} // namespace warpscope
