#include "app/files/tables/cell.h"
#include "app/files/tables/columns.h"
#include "app/files/tables/table_file.h"
#include "app/model/format.h"

#include <QRegularExpression>

#include <cmath>
#include <map>

// The tables of Orange, a program for data mining.
namespace warpscope {
namespace {

enum class OrangeType { Unstated, Continuous, Discrete, Time, String };

// A list of values declares a discrete column.
std::optional<OrangeType> orangeTypeOf(std::string_view field) {
    using enum OrangeType;
    static const std::map<std::string_view, OrangeType> names{{"", Unstated},
                                                              {"c", Continuous},
                                                              {"continuous", Continuous},
                                                              {"numeric", Continuous},
                                                              {"n", Continuous},
                                                              {"d", Discrete},
                                                              {"discrete", Discrete},
                                                              {"categorical", Discrete},
                                                              {"t", Time},
                                                              {"time", Time},
                                                              {"s", String},
                                                              {"string", String},
                                                              {"text", String},
                                                              {"basket", String}};
    return names.contains(field)           ? std::optional(names.at(field))
           : field.find(' ') != field.npos ? std::optional(Discrete)
                                           : std::nullopt;
}

std::optional<Column::Role> orangeRoleOf(std::string_view field) {
    static const QRegularExpression unescapedSpace(R"((?<!\\) +)");
    Column::Role role = Column::Role::Unspecified;
    for (const QString& flag : QString::fromUtf8(field).split(unescapedSpace, Qt::SkipEmptyParts)) {
        if (flag == u"class" || flag == u"c")
            role = Column::Role::Target;
        else if (QStringList{"meta", "m", "ignore", "i", "weight", "w"}.contains(flag))
            role = Column::Role::Ignored;
        else if (!flag.contains(u'='))
            return std::nullopt;
    }
    return role;
}

// Rows of plain data may also hold only single letters, so a header needs more evidence than that.
bool isOrangeHeader(const Record& types, const Record* flags) {
    if (!std::ranges::all_of(types.fields, [](auto field) { return orangeTypeOf(field).has_value(); }))
        return false;
    const auto isList = [](std::string_view field) { return field.find(' ') != field.npos; };
    if (!flags)
        return std::ranges::any_of(types.fields,
                                   [&](auto field) { return !field.empty() && !isList(field); });
    return std::ranges::all_of(flags->fields, [](auto field) { return orangeRoleOf(field).has_value(); }) &&
           (flags->fields.size() < types.fields.size() ||
            std::ranges::any_of(flags->fields, [](auto field) { return field.size() != 1; }) ||
            std::ranges::any_of(types.fields, [](auto field) { return field.size() > 1; }));
}

Column orangeColumn(Rows rows, std::size_t index, std::string_view declaration, char mark, char separator) {
    const OrangeType type = *orangeTypeOf(declaration);
    if (type == OrangeType::Continuous)
        return numberColumn(rows, index, mark, separator);
    if (type != OrangeType::Discrete && type != OrangeType::String) {
        if (std::optional<Column> numbers = tryNumberColumn(rows, index, mark, separator))
            return std::move(*numbers);
    }
    const std::string list = ' ' + std::string(declaration) + ' ';
    Column column = textColumn(rows, index, [&](std::string_view field) {
        return field.empty() || field == "?" ||
               ((field == "." || field == "~" || field == "nan" || field == "NA") &&
                list.find(' ' + std::string(field) + ' ') == list.npos);
    });
    column.role =
        type == OrangeType::String || type == OrangeType::Time ? Column::Role::Ignored : column.role;
    return column;
}

} // namespace

std::optional<Table> readOrangeTable(std::vector<Record>& records, char separator) {
    const auto names = std::ranges::find(records, false, &Record::isMarked);
    if (records.end() - names < 2 || names[1].line != names->line + 1)
        return std::nullopt;
    // A line without flags is blank, so it gives no record.
    const bool hasFlags = records.end() - names > 2 && names[2].line == names->line + 2;
    if (!isOrangeHeader(names[1], hasFlags ? &names[2] : nullptr))
        return std::nullopt;

    Table table{.format = "orange", .headerLine = names->line};
    for (const Record& comment : std::span(records.begin(), names))
        table.leftOut.push_back({comment.line, QObject::tr("a comment")});
    std::size_t width = names->fields.size();
    while (width > 2 && names->fields[width - 1].empty())
        --width;
    constexpr std::size_t mostCells = 1 << 28;
    if (records.size() * width > mostCells)
        refuse(QObject::tr("a table may have up to %1 cells").arg(countText(mostCells)));
    const std::span rows(names + (hasFlags ? 3 : 2), records.end());
    const std::int64_t shortRows =
        std::ranges::count_if(rows, [&](const Record& row) { return row.fields.size() < width; });
    if (shortRows > 0)
        table.notes << QObject::tr("Rows that end early were filled with missing values, as Orange does: %1.")
                           .arg(countText(shortRows));
    for (Record& record : std::span(names, records.end())) {
        while (record.fields.size() > width && record.fields.back().empty())
            record.fields.pop_back();
        record.fields.resize(std::max(width, record.fields.size()));
        std::ranges::replace(record.fields, "~", "?");
    }
    requireWidth(rows, width);
    table.lines = linesOf(rows);
    const char mark = decimalMarkOf(rows);
    for (std::size_t index = 0; index < width; ++index) {
        Column& column =
            table.columns.emplace_back(orangeColumn(rows, index, names[1].fields[index], mark, separator));
        column.name = cellText(names->fields[index]).simplified();
        if (const Column::Role role = *orangeRoleOf(hasFlags ? names[2].fields[index] : "");
            role != Column::Role::Unspecified)
            column.role = role;
    }
    return table;
}

void applyOrangePrefixes(Table& table) {
    static const QRegularExpression prefix("^(?=[cmiwCDST]+#.)([cmiw]?)([CDST]?)([cmiw]?)#");
    const auto hasPrefix = [](const Column& column) { return column.name.contains(prefix); };
    if (2 * std::ranges::count_if(table.columns, hasPrefix) < std::ssize(table.columns) &&
        std::ranges::none_of(table.columns,
                             [](const Column& column) { return column.name.startsWith("cD#"); }))
        return;
    table.format = "orange";
    for (Column& column : table.columns) {
        const QRegularExpressionMatch match = prefix.match(column.name);
        const QString flag = match.captured(1) + match.captured(3);
        column.name.remove(prefix);
        column.role = flag == u"c"                                   ? Column::Role::Target
                      : !flag.isEmpty() || match.captured(2) == u"S" ? Column::Role::Ignored
                                                                     : Column::Role::Unspecified;
    }
}

} // namespace warpscope
