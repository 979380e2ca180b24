#include "app/files/tables/number_table.h"

#include "app/files/input_file.h"
#include "app/files/text_encoding.h"
#include "app/model/format.h"

#include <charconv>
#include <cmath>

namespace warpscope {
namespace {

constexpr int mostHeaderLines = 100;

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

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

class TableParser {
public:
    explicit TableParser(std::int64_t firstLine) : m_lineNumber(firstLine - 1) {}

    NumberTable parse(std::string_view text) {
        const char* end = text.data() + text.size();
        for (const char* next = text.data(); next < end;) {
            ++m_lineNumber;
            const char* lineEnd = readCountLine(next, end);
            if (!lineEnd) {
                lineEnd = std::find_if(next, end,
                                       [](char character) { return character == '\n' || character == '\r'; });
                readLine({next, lineEnd});
            }
            next =
                lineEnd + (end - lineEnd > 1 && lineEnd[0] == '\r' && lineEnd[1] == '\n' ? 2 : lineEnd < end);
        }
        return finish();
    }

private:
    [[noreturn]] void fail(const QString& problem) const {
        refuse(QObject::tr("line %1: %2").arg(countText(m_lineNumber), problem));
    }

    // Fast path for scanner files: one small integer per line. Returns the line's end, or null otherwise.
    const char* readCountLine(const char* start, const char* end) {
        if (m_columns != 1)
            return nullptr;
        int count = 0;
        const char* next = start;
        for (; next < end && next - start < 9 && isDigit(*next); ++next)
            count = 10 * count + (*next - '0');
        if (next == start || next == end || (*next != '\n' && *next != '\r'))
            return nullptr;
        m_values.push_back(count);
        m_groupingIsPossible &= count < 1000;
        m_hasBareInteger = true;
        return next;
    }

    // A comma is the separator only if the line has no other separator and it cannot be a decimal comma.
    static char separatorOf(std::string_view line) {
        for (const char separator : {'\t', ';', '|'}) {
            if (line.find(separator) != line.npos)
                return separator;
        }
        const auto commas = std::ranges::count(line, ',');
        if (commas == 0 || (line.front() == '"' && line.back() == '"' && std::ranges::count(line, '"') == 2))
            return ' ';
        if (line.find_first_of(".\"") != line.npos || line.find(", ") != line.npos)
            return ',';
        return commas > 1 + std::ranges::count(line, ' ') ? ',' : ' ';
    }

    void split(std::string_view line) {
        const char separator = separatorOf(line);
        m_fields.clear();
        bool inQuotes = false;
        for (std::size_t start = 0, at = 0; at <= line.size(); ++at) {
            inQuotes ^= at < line.size() && line[at] == '"';
            if (at < line.size() && (inQuotes || line[at] != separator))
                continue;
            const std::string_view field = trimmed(line.substr(start, at - start), " \"'\xC2\xA0");
            if (separator != ' ' || !field.empty())
                m_fields.push_back(field);
            start = at + 1;
        }
    }

    // A title starts with a word, or is prose. Anything else is a row of values, even if some are damaged.
    bool looksLikeHeader(std::string_view line) const {
        const auto isWord = [](std::string_view field) {
            const QString text = QString::fromUtf8(field.substr(0, 40));
            return !text.isEmpty() && !parseNumber(field) && !text.front().isDigit() &&
                   (text.front() != u'-' || text.count(u'-') == text.size()) && !marksMissingValue(field);
        };
        const auto words = std::ranges::count_if(m_fields, isWord);
        const auto numbers =
            std::ranges::count_if(m_fields, [](auto field) { return parseNumber(field).has_value(); });
        if (numbers == 0)
            return words > 0;
        return (isWord(m_fields.front()) || (separatorOf(line) == ' ' && words > 1)) &&
               numbers <= std::max<std::int64_t>(4, std::ssize(m_fields) / 2);
    }

    void readLine(std::string_view whole) {
        const std::string_view line = trimmed(whole, " \t;,|\x1A");
        const bool isComment = line.starts_with('#') || line.starts_with('%') || line.starts_with("//");
        const bool isCellError = isComment && marksMissingValue(line.substr(0, line.find_first_of(" \t;,|")));
        if (trimmed(line, " \t;,\"").empty() || (isComment && !isCellError))
            return;
        split(line);
        if (m_values.empty() && looksLikeHeader(line)) {
            if (m_headerLines++ == 0)
                m_firstHeader = quotedView(line);
            if (m_headerLines > mostHeaderLines)
                fail(QObject::tr("expected numbers after the header lines, but found %1")
                         .arg(quotedView(line)));
            return;
        }
        for (const std::string_view field : m_fields) {
            const std::optional<double> value = parseNumber(field);
            if (!value || !std::isfinite(*value))
                fail(field.empty()
                         ? QObject::tr("a value is missing")
                         : QObject::tr("expected a finite number, but found %1").arg(quotedView(field)));
            m_values.push_back(*value);
            noteSpelling(field);
        }
        checkWidth();
    }

    void checkWidth() {
        const std::int64_t width = std::ssize(m_fields);
        if (m_columns == 0) {
            m_columns = width;
        } else if (width == m_columns + 1 && std::ssize(m_values) == m_columns + width &&
                   countsUp(m_values.data(), m_columns, 1)) {
            // The first row held column numbers, and the rows below it start with a row number.
            m_values.erase(m_values.begin(), m_values.begin() + m_columns);
            m_columns = width;
        } else if (width != m_columns) {
            fail(QObject::tr("expected %1 values like the lines before, but found %2")
                     .arg(m_columns)
                     .arg(width));
        }
    }

    void noteSpelling(std::string_view field) {
        const std::size_t mark = field.find_first_of(".,");
        if (mark == field.npos) {
            m_hasBareInteger = true;
            m_groupingIsPossible &= field.size() <= 3;
            return;
        }
        m_commaCount += field[mark] == ',';
        m_groupingIsPossible &= mark >= 1 && mark <= 3 && field.front() != '0' && field.size() == mark + 4;
        if (m_firstMarked.isEmpty())
            m_firstMarked = QObject::tr("line %1: %2").arg(countText(m_lineNumber), quotedView(field));
    }

    void checkForAmbiguity() const {
        if (m_groupingIsPossible && !m_firstMarked.isEmpty() && (m_commaCount > 0 || m_hasBareInteger)) {
            refuse(QObject::tr("%1 could have a thousands separator or three decimals; save the numbers "
                               "without digit grouping")
                       .arg(m_firstMarked));
        }
    }

    // Consecutive lines such as "0,714", "1,702" and "2,721" hold a row number and a value, not a fraction.
    bool commaPartsRowNumbers() const {
        if (m_columns != 1 || m_commaCount != std::ssize(m_values))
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
                       .arg(m_firstMarked));
        }
        NumberTable table;
        if (m_headerLines > 0)
            table.notes << QObject::tr("Text above the numbers was skipped, starting %1.").arg(m_firstHeader);
        std::int64_t rows = std::ssize(m_values) / m_columns;
        const std::int64_t firstRow = rows > 1 && countsUp(m_values.data(), m_columns, 1) ? 1 : 0;
        rows -= firstRow;
        const double* start = m_values.data() + firstRow * m_columns;
        const std::int64_t firstColumn = m_columns > 1 && countsUp(start, rows, m_columns) ? 1 : 0;
        if (firstRow > 0)
            table.notes << QObject::tr("The first row holds column numbers, and was ignored.");
        if (firstColumn > 0)
            table.notes << QObject::tr("The first column holds row numbers, and was ignored.");

        const std::int64_t columns = m_columns - firstColumn;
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
    std::int64_t m_lineNumber;
    int m_headerLines = 0;
    QString m_firstHeader;

    // Whether the mark in "1,234" or "1.234" could be a thousands separator.
    bool m_groupingIsPossible = true;
    bool m_hasBareInteger = false;
    std::int64_t m_commaCount = 0;
    QString m_firstMarked;
};

} // namespace

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
    const std::size_t first = text.find_first_not_of(unwanted);
    return first == text.npos ? std::string_view()
                              : text.substr(first, text.find_last_not_of(unwanted) - first + 1);
}

std::optional<double> parseNumber(std::string_view text) {
    QByteArray respelled;
    if (text.find(',') != text.npos || text.starts_with("−")) {
        respelled = QByteArrayView(text).toByteArray().replace("−", "-").replace(',', '.');
        text = {respelled.constData(), static_cast<std::size_t>(respelled.size())};
    }
    if (text.starts_with('+'))
        text.remove_prefix(1);
    double value = 0;
    const char* last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
    return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

bool marksMissingValue(std::string_view field) {
    const QByteArray word = QByteArrayView(field).toByteArray().toLower();
    const bool isCellError = word == "#n/a" || (word.size() > 2 && word.startsWith('#') &&
                                                (word.endsWith('!') || word.endsWith('?')));
    return isCellError || word == "n/a" || word == "na" || word == "null" || word == "none" || word == "?";
}

NumberTable readNumberTable(const QByteArray& bytes, std::int64_t firstLine) {
    const QByteArray text = toUtf8(bytes);
    return TableParser(firstLine).parse({text.constData(), static_cast<std::size_t>(text.size())});
}

} // namespace warpscope
