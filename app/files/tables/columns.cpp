#include "app/files/tables/columns.h"

#include "app/files/input_file.h"
#include "app/files/tables/cell.h"
#include "app/model/format.h"

#include <cmath>
#include <unordered_map>

namespace warpscope {
namespace {

constexpr double largestValue = 1e100;

/// How a column's values are spelt.
struct Census {
    std::int64_t bare = 0;
    std::int64_t withUnit = 0;
    std::int64_t words = 0;
    QString unit;
    bool hasOtherUnits = false;
    bool showsPoint = false;
    bool showsComma = false;
    /// Whole numbers of three digits, and of more.
    bool hasHundreds = false;
    bool hasThousands = false;
    bool hasWholeNumbers = false;
    /// No cell's meaning depends on the others, so `values` are the column's and need no second parsing.
    bool isPlain = true;
    std::vector<double> values;

    Census(Rows rows, std::size_t index) {
        values.reserve(rows.size());
        for (const Record& row : rows) {
            if (isMissing(row.fields[index])) {
                values.push_back(std::nan(""));
                continue;
            }
            const std::optional<CellNumber> number = parseCell(row.fields[index]);
            isPlain = isPlain && number && number->unit.isEmpty() && !number->doubtfulMark &&
                      std::abs(number->value) < largestValue;
            ++(!number ? words : number->unit.isEmpty() ? bare : withUnit);
            if (!number)
                continue;
            values.push_back(number->value);
            hasOtherUnits |= !number->unit.isEmpty() && !unit.isEmpty() && unit != number->unit;
            unit = unit.isEmpty() ? number->unit : unit;
            showsPoint |= number->decimalMark == '.';
            showsComma |= number->decimalMark == ',';
            if (!number->decimalMark && !number->doubtfulMark) {
                hasWholeNumbers = true;
                (std::abs(number->value) >= 1000 ? hasThousands : hasHundreds) |=
                    std::abs(number->value) >= 100;
            }
        }
    }

    // Among words, "3rd" or "4x" is a word too.
    bool hasUnit() const {
        return withUnit > bare && !hasOtherUnits && (words == 0 || !unit.back().isLetter());
    }
    bool isNumeric() const { return hasUnit() ? bare + withUnit >= words : bare >= words + withUnit; }
    char decimalMark() const { return showsPoint == showsComma ? '\0' : showsPoint ? '.' : ','; }
};

QString placeOf(const Record& row, std::size_t index) {
    return QObject::tr("line %1: %2").arg(QString::number(row.line), quoted(cellText(row.fields[index])));
}

// Whether the mark in a number such as "1,234" is a thousands separator. Records a guess or a fault.
bool groupsDigits(char mark, const Census& census, char tableMark, char separator, const QString& place,
                  Column& column) {
    if (census.decimalMark())
        return mark != census.decimalMark();
    if (census.hasThousands)
        return false;
    const char likelyMark = tableMark ? tableMark : separator == ',' ? '.' : '\0';
    if (likelyMark && mark != likelyMark) {
        column.guesses << QObject::tr("was read with thousands separators (%1)").arg(place);
        return true;
    }
    if (census.hasHundreds && column.fault.isEmpty())
        column.fault = QObject::tr("%1 could have a thousands separator or three decimals; save the numbers "
                                   "without digit grouping")
                           .arg(place);
    else if (census.hasWholeNumbers || (mark == ',' && !tableMark))
        column.guesses
            << QObject::tr("was read with three decimals, and not with thousands separators (%1)").arg(place);
    return false;
}

Column numbersOf(Rows rows, std::size_t index, Census census, char tableMark, char separator) {
    if (census.isPlain)
        return {.values = std::move(census.values)};
    Column column{.unit = census.hasUnit() ? census.unit : QString()};
    if (census.hasUnit())
        column.guesses << QObject::tr("was read as numbers in the unit %1").arg(quoted(census.unit));
    std::unordered_map<char, bool> groups;
    column.values.reserve(rows.size());
    for (const Record& row : rows) {
        if (isMissing(row.fields[index])) {
            column.values.push_back(std::nan(""));
            continue;
        }
        const CellNumber number = parseCell(row.fields[index]).value_or(CellNumber{HUGE_VAL});
        const bool isNumber =
            std::abs(number.value) < largestValue && (census.hasUnit() || number.unit.isEmpty());
        if (column.fault.isEmpty() && !isNumber)
            column.fault =
                QObject::tr("%1 is not a finite number, in a column of numbers").arg(placeOf(row, index));
        else if (column.fault.isEmpty() && number.unit != column.unit && number.value != 0)
            column.fault = QObject::tr("%1 lacks the unit %2 of the other values")
                               .arg(placeOf(row, index), quoted(column.unit));
        const char mark = number.doubtfulMark;
        if (mark && !groups.contains(mark))
            groups[mark] = groupsDigits(mark, census, tableMark, separator, placeOf(row, index), column);
        column.values.push_back(mark && groups[mark] ? std::round(1000 * number.value) : number.value);
    }
    return column;
}

} // namespace

bool holdsNumbers(Rows rows, std::size_t index) {
    return Census(rows, index).isNumeric();
}

char decimalMarkOf(Rows rows) {
    constexpr std::size_t mostRows = 2000;
    bool point = false;
    bool comma = false;
    for (std::size_t index = 0; index < rows.front().fields.size(); ++index) {
        const Census census(rows.first(std::min(rows.size(), mostRows)), index);
        point |= census.isNumeric() && census.showsPoint;
        comma |= census.isNumeric() && census.showsComma;
    }
    return point == comma ? '\0' : point ? '.' : ',';
}

Column numberColumn(Rows rows, std::size_t index, char tableMark, char separator) {
    return numbersOf(rows, index, Census(rows, index), tableMark, separator);
}

std::optional<Column> tryNumberColumn(Rows rows, std::size_t index, char tableMark, char separator) {
    Census census(rows, index);
    if (!census.isNumeric())
        return std::nullopt;
    return numbersOf(rows, index, std::move(census), tableMark, separator);
}

Column textColumn(Rows rows, std::size_t index, const std::function<bool(std::string_view)>& isAbsent) {
    Column column;
    std::unordered_map<std::string_view, double> places;
    const Record* firstNa = nullptr;
    for (const Record& row : rows) {
        const std::string_view field = row.fields[index];
        // In a text column, "None", "none" and "-" are ordinary words.
        const bool missing = isAbsent
                                 ? isAbsent(field)
                                 : isMissing(field) && field != "None" && field != "none" && field != "-";
        if (!missing && places.try_emplace(field, column.categories.size()).second)
            column.categories << cellText(field);
        column.values.push_back(missing ? std::nan("") : places[field]);
        firstNa = !firstNa && missing && (field == "NA" || field == "Na") ? &row : firstNa;
    }
    if (firstNa)
        column.guesses
            << QObject::tr("has a word that was read as a missing value (%1)").arg(placeOf(*firstNa, index));
    if (isAbsent || places.size() <= 4)
        return column;
    if (const Census census(rows, index); 4 * (census.bare + census.withUnit) > census.words)
        column.guesses << QObject::tr(
                              "mixes numbers with words or different units, so it was read as %1 categories")
                              .arg(countText(std::ssize(places)));
    return column;
}

void requireWidth(Rows rows, std::size_t width) {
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

std::vector<std::int64_t> linesOf(Rows rows) {
    std::vector<std::int64_t> lines(rows.size());
    std::ranges::transform(rows, lines.begin(), &Record::line);
    return lines;
}

} // namespace warpscope
