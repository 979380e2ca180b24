#include "app/files/tables/table_file.h"

#include "app/files/tables/number_table.h"
#include "app/files/tables/records.h"
#include "app/files/text_encoding.h"
#include "app/model/format.h"

#include <QRegularExpression>

#include <cmath>
#include <span>
#include <unordered_map>

namespace warpscope {
namespace {

constexpr qint64 largestFile = qint64{256} << 20;
constexpr std::size_t mostTitleRows = 100;

QString textOf(std::string_view field) {
    return QString::fromUtf8(field).replace("\"\"", "\"");
}

bool isMissing(std::string_view field) {
    return field.empty() ||
           (field.size() < 10 && !std::isdigit(static_cast<unsigned char>(field.back())) &&
            (marksMissingValue(field) || field == "NaN" || field == "nan" || field == "." || field == "-"));
}

bool isWord(std::string_view field) {
    return !isMissing(field) && !parseNumber(field);
}

bool holdsNumbers(std::span<const Record> rows, std::size_t column) {
    std::int64_t lead = 0;
    for (const Record& row : rows)
        lead += isMissing(row.fields[column]) ? 0 : isWord(row.fields[column]) ? -1 : 1;
    return lead >= 0;
}

Column numberColumn(std::span<const Record> rows, std::size_t index) {
    Column column;
    const auto complain = [&](const Record& row, const QString& what) {
        if (column.fault.isEmpty())
            column.fault = QObject::tr("line %1: %2 %3")
                               .arg(QString::number(row.line), quoted(textOf(row.fields[index])), what);
    };
    // Among numbers such as 950, the comma in "1,234" may be a thousands separator.
    const Record* grouped = nullptr;
    bool mayBeGrouped = true;
    bool hasHundreds = false;
    for (const Record& row : rows) {
        const std::string_view field = row.fields[index];
        const bool missing = isMissing(field);
        const double value = missing ? std::nan("") : parseNumber(field).value_or(HUGE_VAL);
        if (!missing && !(std::abs(value) < 1e100))
            complain(row, QObject::tr("is not a finite number, in a column of numbers"));
        column.values.push_back(value);
        if (const std::size_t mark = field.find_first_of(".,"); mark == field.npos) {
            hasHundreds |= value >= 100;
            mayBeGrouped &= !(value >= 1000);
        } else if (!missing) {
            mayBeGrouped &= field.size() == mark + 4 && std::abs(value) >= 1;
            grouped = grouped ? grouped : &row;
        }
    }
    if (grouped && mayBeGrouped && hasHundreds)
        complain(*grouped, QObject::tr("could have a thousands separator or three decimals; save the numbers "
                                       "without digit grouping"));
    return column;
}

// In a text column, "None", "none" and "-" are ordinary words, but "?" still marks a missing value.
Column textColumn(std::span<const Record> rows, std::size_t index) {
    Column column;
    std::unordered_map<std::string_view, double> places;
    for (const Record& row : rows) {
        const std::string_view field = row.fields[index];
        const bool missing = isMissing(field) && field != "None" && field != "none" && field != "-";
        if (!missing && places.try_emplace(field, column.categories.size()).second)
            column.categories << textOf(field);
        column.values.push_back(missing ? std::nan("") : places[field]);
    }
    return column;
}

void requireWidth(std::span<const Record> rows, std::size_t width) {
    if (rows.empty())
        refuse(QObject::tr("the table has no rows"));
    if (width < 2)
        refuse(QObject::tr("expected a table of at least two columns, but this is text of another kind"));
    for (const Record& row : rows) {
        if (row.fields.size() != width)
            refuse(QObject::tr("line %1: expected %2 values like the other rows, but found %3")
                       .arg(row.line)
                       .arg(width)
                       .arg(row.fields.size()));
    }
}

// The first row is a header if it has words above most numeric columns, or if it counts 0, 1, 2 and so on. In
// a table of text only, it is a header if its words never occur again.
bool isHeader(const Record& first, std::span<const Record> body) {
    int numeric = 0;
    int named = 0;
    bool isUnique = true;
    bool countsUp = first.fields.size() > 3;
    const std::size_t start = first.fields.front().empty() ? 1 : 0;
    for (std::size_t column = start; column < first.fields.size(); ++column) {
        const std::string_view field = first.fields[column];
        countsUp &= field == std::to_string(column - start);
        if (holdsNumbers(body, column)) {
            ++numeric;
            named += isWord(field);
        } else {
            isUnique &=
                std::ranges::none_of(body, [&](const Record& row) { return row.fields[column] == field; });
        }
    }
    return countsUp || (numeric > 0 ? 2 * named > numeric : isUnique);
}

Table readDelimited(std::string_view text) {
    std::vector<Record> records = splitRecords(text, guessSeparator(text));
    const std::size_t width = commonWidth(records);
    Table table;
    // A spreadsheet pads a title with separators.
    const auto isTitle = [&](const Record& record) {
        const auto filled = static_cast<std::size_t>(
            std::ranges::count_if(record.fields, [](std::string_view field) { return !field.empty(); }));
        const auto words = static_cast<std::size_t>(std::ranges::count_if(record.fields, isWord));
        return 2 * words >= filled && words > 0 &&
               (record.fields.size() != width || (filled == 1 && !record.fields.front().empty()));
    };
    std::size_t first = 0;
    for (; width > 1 && first < std::min(records.size(), mostTitleRows) && isTitle(records[first]); ++first) {
        // R writes no header for its column of row names.
        const bool isLast =
            first + 1 < records.size() &&
            std::ranges::count_if(records[first + 1].fields, isWord) < std::ssize(records[first].fields);
        if (records[first].fields.size() + 1 == width && width > 2 && isLast) {
            records[first].fields.emplace(records[first].fields.begin());
            break;
        }
    }
    if (first > 0)
        table.notes << QObject::tr("Text above the table was skipped, starting %1.")
                           .arg(quoted(textOf(records.front().fields.front())));
    std::span<const Record> rows = std::span(records).subspan(first);
    requireWidth(rows, width);
    const Record* header =
        rows.size() > 1 &&
                isHeader(rows.front(), rows.subspan(1, std::min<std::size_t>(rows.size() - 1, 2000)))
            ? &rows.front()
            : nullptr;
    rows = rows.subspan(header ? 1 : 0);
    for (std::size_t index = 0; index < width; ++index) {
        Column column = holdsNumbers(rows, index) ? numberColumn(rows, index) : textColumn(rows, index);
        column.name = header ? textOf(header->fields[index]).simplified() : QString();
        // A separator at the end of every line does not add a column.
        if (index + 1 < width || width == 2 || !column.name.isEmpty() ||
            !std::ranges::all_of(column.values, [](double value) { return std::isnan(value); }))
            table.columns.push_back(std::move(column));
    }
    return table;
}

Table readArff(std::string_view text) {
    static const QRegularExpression attribute(
        R"(^\s*@attribute\s+(?|'([^']*)'|"([^"]*+)\x22|([^\s{]+))\s*(\S.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression numeric("^(numeric|real|integer)",
                                            QRegularExpression::CaseInsensitiveOption);
    std::vector<QRegularExpressionMatch> attributes;
    std::int64_t number = 1;
    for (bool atData = false; !atData; ++number) {
        if (text.empty())
            refuse(QObject::tr("the ARFF has no @data; it may be truncated"));
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        const QString line = QString::fromUtf8(text.substr(0, end)).trimmed();
        text.remove_prefix(end);
        atData = line.startsWith("@data", Qt::CaseInsensitive);
        if (line.startsWith("@attribute", Qt::CaseInsensitive) &&
            !attributes.emplace_back(attribute.match(line)).hasMatch())
            refuse(QObject::tr("line %1: expected @attribute, a name and a type").arg(number));
    }
    const std::vector<Record> rows = splitRecords(text, guessSeparator(text), "\"'", number);
    if (!rows.empty() && rows.front().fields.front().starts_with('{'))
        refuse(QObject::tr("line %1: sparse ARFF is not supported; save the table in the dense form")
                   .arg(rows.front().line));
    requireWidth(rows, attributes.size());
    Table table;
    for (const QRegularExpressionMatch& match : attributes) {
        const std::size_t index = table.columns.size();
        table.columns.push_back(match.captured(2).contains(numeric) ? numberColumn(rows, index)
                                                                    : textColumn(rows, index));
        table.columns.back().name = match.captured(1);
    }
    return table;
}

} // namespace

Table readTable(const QByteArray& bytes) {
    static const QRegularExpression arff(R"(^\h*@(relation|attribute)\s)",
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::MultilineOption);
    QByteArray text = toUtf8(bytes);
    const bool isUnicode = text.isValidUtf8();
    if (!isUnicode)
        text = QString::fromLatin1(text).toUtf8();
    text.replace("\r\n", "\n").replace('\r', '\n').replace('\x1A', '\n').replace("\xC2\xA0", " ");
    const std::string_view view(text.constData(), text.size());
    Table table = QString::fromUtf8(text.left(1 << 20)).contains(arff) ? readArff(view) : readDelimited(view);
    if (!isUnicode)
        table.notes << QObject::tr("The file is not in UTF-8, so its letters were read as Western European.");
    return table;
}

Table readTable(const InputFile& file) {
    if (file.kind != FileKind::Text)
        file.refuseKind(QObject::tr("a table (CSV, TSV, columns of text, or ARFF)"));
    if (file.size > largestFile)
        refuse(QObject::tr("a table may have up to %1 bytes, and this has %2")
                   .arg(countText(largestFile), countText(file.size)));
    return readTable(file.readAll());
}

} // namespace warpscope
