#include "app/files/tables/number_table.h"

#include "app/files/input_file.h"
#include "app/files/tables/cell.h"
#include "app/files/tables/records.h"
#include "app/model/format.h"

#include <cmath>

namespace warpscope {
namespace {

constexpr int mostHeaderLines = 100;

QString quotedView(std::string_view text) {
    return quoted(QString::fromUtf8(text.substr(0, 200)));
}

bool countsUp(const double* values, std::int64_t count, std::int64_t stride) {
    const double first = std::floor(values[0]);
    for (std::int64_t i = 0; i < count; ++i) {
        if (values[i * stride] != first + static_cast<double>(i))
            return false;
    }
    return count > 2 && (first == 0 || first == 1);
}

bool risesOrFalls(std::span<const double> values) {
    return values.size() > 2 && (std::ranges::adjacent_find(values, std::greater_equal()) == values.end() ||
                                 std::ranges::adjacent_find(values, std::less_equal()) == values.end());
}

/// Tells whether the mark in "1,234" or "1.234" could be a thousands separator.
struct Spelling {
    bool fitsGrouping = true;
    bool hasBareInteger = false;
    std::int64_t commas = 0;
    std::int64_t points = 0;
    QString firstMarked;

    void add(std::string_view number, std::int64_t line) {
        const std::size_t mark = number.find_first_of(".,");
        if (mark == number.npos) {
            hasBareInteger = true;
            fitsGrouping &= number.size() <= 3;
            return;
        }
        ++(number[mark] == ',' ? commas : points);
        fitsGrouping &= mark >= 1 && mark <= 3 && number.front() != '0' && number.size() == mark + 4;
        if (firstMarked.isEmpty())
            firstMarked = QObject::tr("line %1: %2").arg(countText(line), quotedView(number));
    }

    bool couldBeGrouped() const { return fitsGrouping && !firstMarked.isEmpty(); }
};

class TableParser {
public:
    NumberTable parse(std::string_view text, std::int64_t firstLine) {
        m_separator = guessSeparator(text, Content::Numbers);
        RecordReader reader(text, {.separator = m_separator, .isLenient = true}, firstLine);
        for (Record record; reader.read(record);)
            readRecord(record);
        return finish();
    }

private:
    [[noreturn]] void fail(const QString& problem) const {
        refuse(QObject::tr("line %1: %2").arg(countText(m_lineNumber), problem));
    }

    // Separators at the ends of a line add no values.
    void takeFields(const Record& record) {
        m_fields.clear();
        for (const std::string_view field : record.fields)
            m_fields.push_back(trimmed(field, m_separator == ' ' ? " \"',;|\xC2\xA0" : " \"'\xC2\xA0"));
        while (!m_fields.empty() && m_fields.back().empty())
            m_fields.pop_back();
        m_fields.erase(m_fields.begin(), std::ranges::find_if_not(m_fields, &std::string_view::empty));
    }

    // A title starts with a word, or is prose. Anything else is a row of values, even if some are damaged.
    bool looksLikeHeader() const {
        const auto isName = [](std::string_view field) {
            const QString text = QString::fromUtf8(field.substr(0, 40));
            return !text.isEmpty() && !parseNumber(field) && !text.front().isDigit() &&
                   (text.front() != u'-' || text.count(u'-') == text.size()) && !marksMissingValue(field);
        };
        // A title need not use the separator.
        const bool isSpaced = m_separator == ' ' || m_fields.size() == 1;
        const std::vector<Record> spaced = splitRecords(m_fields.front(), {.isLenient = true});
        const std::vector<std::string_view>& parts =
            m_fields.size() == 1 && !spaced.empty() ? spaced.front().fields : m_fields;
        const auto words = std::ranges::count_if(parts, isName);
        const auto numbers =
            std::ranges::count_if(parts, [](auto field) { return parseNumber(field).has_value(); });
        if (numbers == 0)
            return words > 0;
        // pandas writes the index's name, and then the columns' numbers or wavelengths.
        std::vector<double> labels;
        for (const std::string_view part : std::span(parts).subspan(1))
            labels.push_back(parseNumber(part).value_or(0));
        if (isName(parts.front()) && numbers == std::ssize(labels) && risesOrFalls(labels))
            return true;
        return (isName(parts.front()) || (isSpaced && words > 1)) &&
               numbers <= std::max<std::int64_t>(4, std::ssize(parts) / 2);
    }

    void keepNames() {
        QStringList& names = m_headers.emplace_back();
        for (const std::string_view field : m_fields) {
            if (const QString name = cellText(names.isEmpty() ? trimmed(field, "#%/ ") : field);
                !name.isEmpty())
                names << name;
        }
    }

    void readRecord(const Record& record) {
        m_lineNumber = record.line;
        takeFields(record);
        if (m_fields.empty())
            return;
        if (record.isMarked) {
            if (m_values.empty() && std::ssize(m_headers) < mostHeaderLines)
                keepNames();
            else if (!m_values.empty() && m_comments++ == 0)
                m_firstComment = record.line;
            return;
        }
        if (m_values.empty() && looksLikeHeader()) {
            keepNames();
            if (m_headerLines++ == 0)
                m_firstHeader = quotedView(record.text);
            if (m_headerLines > mostHeaderLines)
                fail(QObject::tr("expected numbers after the header lines, but found %1")
                         .arg(quotedView(record.text)));
            return;
        }
        if (m_values.empty())
            m_hasEmptyCorner = record.fields.front().empty();
        for (const std::string_view field : m_fields) {
            const std::optional<double> value = parseNumber(field);
            if (!value || !std::isfinite(*value))
                fail(field.empty()
                         ? QObject::tr("a value is missing")
                         : QObject::tr("expected a finite number, but found %1").arg(quotedView(field)));
            m_values.push_back(*value);
            m_all.add(field, m_lineNumber);
            if (m_counts.fitsGrouping && m_columns > 0 && field.data() != m_fields.front().data())
                m_counts.add(field, m_lineNumber);
        }
        checkWidth();
    }

    void checkWidth() {
        const std::int64_t width = std::ssize(m_fields);
        if (m_columns == 0) {
            m_columns = width;
        } else if (width == m_columns + 1 && std::ssize(m_values) == m_columns + width &&
                   (countsUp(m_values.data(), m_columns, 1) ||
                    (m_hasEmptyCorner && risesOrFalls(std::span(m_values).first(m_columns))))) {
            // The first row labels the columns, and the rows below it start with a label of their own.
            m_hadColumnLabels = true;
            m_values.erase(m_values.begin(), m_values.begin() + m_columns);
            m_columns = width;
        } else if (width != m_columns) {
            fail(QObject::tr("expected %1 values like the lines before, but found %2")
                     .arg(m_columns)
                     .arg(width));
        }
    }

    void checkForAmbiguity() const {
        // An axis with decimals says nothing about the counts beside it.
        const bool countsLookGrouped =
            m_counts.couldBeGrouped() && (m_counts.hasBareInteger || (m_all.commas > 0 && m_all.points > 0));
        if (countsLookGrouped || (m_all.couldBeGrouped() && (m_all.commas > 0 || m_all.hasBareInteger))) {
            refuse(QObject::tr("%1 could have a thousands separator or three decimals; save the numbers "
                               "without digit grouping")
                       .arg((countsLookGrouped ? m_counts : m_all).firstMarked));
        }
    }

    // Consecutive lines such as "0,714", "1,702" and "2,721" hold a row number and a value, not a fraction.
    bool commaPartsRowNumbers() const {
        if (m_columns != 1 || m_all.commas != std::ssize(m_values))
            return false;
        std::vector<double> wholeParts(m_values.size());
        std::ranges::transform(m_values, wholeParts.begin(), [](double value) { return std::floor(value); });
        return countsUp(wholeParts.data(), std::ssize(wholeParts), 1);
    }

    NumberTable finish() {
        if (m_values.empty())
            refuse(m_headerLines > 0
                       ? QObject::tr("expected numbers, but found only text, starting %1").arg(m_firstHeader)
                       : QObject::tr("the file holds no numbers"));
        checkForAmbiguity();
        if (commaPartsRowNumbers()) {
            refuse(QObject::tr("%1 could be a row number and a value, or one value with a decimal comma; "
                               "separate columns with tabs or semicolons, or use decimal points")
                       .arg(m_all.firstMarked));
        }
        NumberTable table;
        if (m_headerLines > 0)
            table.notes << QObject::tr("Text above the numbers was skipped, starting %1.").arg(m_firstHeader);
        std::int64_t rows = std::ssize(m_values) / m_columns;
        const std::int64_t firstRow = rows > 1 && countsUp(m_values.data(), m_columns, 1) ? 1 : 0;
        rows -= firstRow;
        const double* start = m_values.data() + firstRow * m_columns;
        const std::int64_t firstColumn = m_columns > 1 && countsUp(start, rows, m_columns) ? 1 : 0;
        if (m_hadColumnLabels)
            table.notes << QObject::tr(
                "The first row is one value short, and was taken for the columns' labels.");
        if (firstRow > 0)
            table.notes << QObject::tr("The first row holds column numbers, and was ignored.");
        if (firstColumn > 0)
            table.notes << QObject::tr("The first column holds row numbers, and was ignored.");

        const std::int64_t columns = m_columns - firstColumn;
        table.hadRowNumbers = firstColumn > 0;
        if (m_comments > 0)
            table.notes << QObject::tr("Comments among the numbers were skipped: %1, from line %2.")
                               .arg(countText(m_comments), countText(m_firstComment));
        for (const QStringList& names : m_headers) {
            if (table.names.isEmpty() && (names.size() == columns || names.size() == m_columns))
                table.names = names.last(columns);
        }
        table.values = Array(ElementType::Float64, {rows, columns});
        auto* target = table.values.data<double>();
        if (firstColumn == 0)
            std::copy_n(start, rows * columns, target);
        for (std::int64_t row = 0; firstColumn > 0 && row < rows; ++row)
            std::copy_n(start + row * m_columns + 1, columns, target + row * columns);
        return table;
    }

    std::vector<double> m_values;
    std::vector<std::string_view> m_fields;
    std::int64_t m_columns = 0;
    std::int64_t m_lineNumber = 0;
    char m_separator = ' ';
    std::vector<QStringList> m_headers;
    std::int64_t m_comments = 0;
    std::int64_t m_firstComment = 0;
    int m_headerLines = 0;
    bool m_hasEmptyCorner = false;
    bool m_hadColumnLabels = false;
    QString m_firstHeader;
    Spelling m_all;
    /// Without the first row and column.
    Spelling m_counts;
};

} // namespace

NumberTable readNumberTable(const Text& text, std::int64_t firstLine) {
    return TableParser().parse(text.view(), firstLine);
}

} // namespace warpscope
