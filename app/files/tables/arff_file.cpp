#include "app/files/tables/cell.h"
#include "app/files/tables/columns.h"
#include "app/files/tables/table_file.h"
#include "app/model/format.h"

#include <QRegularExpression>

#include <set>

namespace warpscope {
namespace {

struct Attribute {
    QString name;
    /// "numeric", "string", or a list of values in braces.
    QString type;
};

// Removes the header from `text`, and counts its lines.
std::vector<Attribute> takeAttributes(std::string_view& text, std::int64_t& line) {
    static const QRegularExpression declaration(
        R"(^@attribute\s+(?|'((?:\\.|[^'\\])*+)'|"([^"]*+)\x22|([^\s{]+))\s*(\S.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<Attribute> attributes;
    for (bool atData = false; !atData; ++line) {
        if (text.empty())
            refuse(QObject::tr("the ARFF has no @data; it may be truncated"));
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        const QString words = QString::fromUtf8(text.substr(0, end)).trimmed();
        text.remove_prefix(end);
        atData = words.startsWith("@data", Qt::CaseInsensitive);
        if (!words.startsWith("@attribute", Qt::CaseInsensitive))
            continue;
        const QRegularExpressionMatch match = declaration.match(words);
        if (!match.hasMatch())
            refuse(QObject::tr("line %1: expected @attribute, a name and a type").arg(line));
        if (match.captured(2).startsWith("relational", Qt::CaseInsensitive))
            refuse(
                QObject::tr("line %1: relational attributes are not supported; save the table in a flat form")
                    .arg(line));
        attributes.push_back({match.captured(1), match.captured(2)});
    }
    return attributes;
}

QString unescaped(QString text) {
    static const QRegularExpression escape(R"(\\(['"%\\]))");
    return text.replace(escape, "\\1");
}

Column nominalColumn(Rows rows, std::size_t index, const QString& type) {
    Column column =
        textColumn(rows, index, [](std::string_view field) { return field.empty() || field == "?"; });
    const std::string list = type.mid(1, type.lastIndexOf(u'}') - 1).toStdString();
    std::set<QString> declared;
    for (const char separator : {',', ' '}) {
        for (const Record& record : splitRecords(list, {separator, true, true}))
            std::ranges::transform(record.fields, std::inserter(declared, declared.end()), cellText);
    }
    const auto stray = std::ranges::find_if(column.categories,
                                            [&](const QString& value) { return !declared.contains(value); });
    if (type.startsWith(u'{') && type.contains(u'}') && stray != column.categories.end())
        column.guesses
            << QObject::tr("has the value %1, which its @attribute does not declare").arg(quoted(*stray));
    std::ranges::transform(column.categories, column.categories.begin(), unescaped);
    return column;
}

} // namespace

bool isArff(std::string_view text) {
    static const QRegularExpression arff(R"(^\h*@(relation|attribute)\s)",
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::MultilineOption);
    return QString::fromUtf8(text.substr(0, 1 << 20)).contains(arff);
}

Table readArff(std::string_view text) {
    static const QRegularExpression numeric("^(numeric|real|integer)",
                                            QRegularExpression::CaseInsensitiveOption);
    std::int64_t firstLine = 1;
    const std::vector<Attribute> attributes = takeAttributes(text, firstLine);
    Table table{.format = "arff", .separator = guessSeparator(text, Content::Table)};
    std::vector<Record> rows = splitRecords(text, {table.separator, true}, firstLine);
    if (!rows.empty() && rows.front().text.starts_with('{'))
        refuse(QObject::tr("line %1: sparse ARFF is not supported; save the table in the dense form")
                   .arg(rows.front().line));
    std::int64_t weighted = 0;
    for (Record& row : rows) {
        const std::string_view last = row.fields.back();
        const bool isWeight =
            last.starts_with('{') && last.ends_with('}') && parseNumber(trimmed(last, "{ }"));
        if (row.fields.size() == attributes.size() + 1 && (isWeight || last.empty())) {
            weighted += isWeight;
            row.fields.pop_back();
        }
    }
    std::erase_if(rows, [&](const Record& row) {
        const bool isComment = row.fields.size() != attributes.size() && startsLikeComment(row.text);
        if (isComment)
            table.leftOut.push_back({row.line, QObject::tr("a comment")});
        return isComment;
    });
    if (weighted > 0)
        table.notes << QObject::tr(
                           "Weights in braces are not used, so every row counts once. Rows with one: %1.")
                           .arg(countText(weighted));
    requireWidth(rows, attributes.size());
    table.lines = linesOf(rows);
    const char mark = decimalMarkOf(rows);
    for (const Attribute& attribute : attributes) {
        const std::size_t index = table.columns.size();
        table.columns.push_back(attribute.type.contains(numeric)
                                    ? numberColumn(rows, index, mark, table.separator)
                                    : nominalColumn(rows, index, attribute.type));
        table.columns.back().name = unescaped(attribute.name);
    }
    return table;
}

} // namespace warpscope
