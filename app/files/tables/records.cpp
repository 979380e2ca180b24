#include "app/files/tables/records.h"

#include "app/files/input_file.h"
#include "app/files/tables/number_table.h"

#include <QRegularExpression>

#include <map>

namespace warpscope {
namespace {

class Splitter {
public:
    Splitter(std::string_view text, char separator, std::string_view quotes, std::int64_t firstLine)
        : m_text(text), m_separator(separator), m_quotes(quotes), m_blanks(separator == '\t' ? " " : " \t"),
          m_line(firstLine) {}

    bool atEnd() const { return m_at >= m_text.size(); }

    Record next() {
        Record record{m_line};
        skipBlanks();
        if (isComment())
            m_at = std::min(m_text.find('\n', m_at), m_text.size());
        for (bool more = !atLineEnd(); more;) {
            record.fields.push_back(field());
            skipBlanks();
            more = !atLineEnd();
            if (more && m_separator != ' ')
                ++m_at;
            skipBlanks();
        }
        ++m_at;
        ++m_line;
        return record;
    }

private:
    bool atLineEnd() const { return atEnd() || m_text[m_at] == '\n'; }
    bool atFieldEnd() const {
        return atLineEnd() || m_text[m_at] == m_separator || (m_separator == ' ' && m_text[m_at] == '\t');
    }
    void skipBlanks() { m_at = std::min(m_text.find_first_not_of(m_blanks, m_at), m_text.size()); }

    bool isComment() const {
        const std::string_view rest = m_text.substr(m_at);
        const std::string_view first = rest.substr(0, rest.find_first_of(" \t;,|\n"));
        return (rest.starts_with('#') && !marksMissingValue(first) &&
                !rest.starts_with(std::string{'#', m_separator == ' ' ? '\0' : m_separator})) ||
               rest.starts_with('%') || rest.starts_with("```");
    }

    std::string_view field() {
        const std::size_t start = m_at;
        if (!atEnd() && m_quotes.find(m_text[m_at]) != m_quotes.npos) {
            // Two quotation marks in a row stand for one literal mark (RFC 4180).
            for (const char mark = m_text[m_at]; !atEnd() && m_text[m_at] == mark; ++m_at) {
                m_at = m_text.find(mark, m_at + 1);
                if (m_at == m_text.npos)
                    refuse(QObject::tr("line %1: a quotation mark is never closed").arg(m_line));
            }
            const std::string_view inside = m_text.substr(start + 1, m_at - start - 2);
            m_line += std::ranges::count(inside, '\n');
            skipBlanks();
            if (m_separator == ' ' || atFieldEnd())
                return trimmed(inside, " ");
        }
        while (!atFieldEnd())
            ++m_at;
        return trimmed(m_text.substr(start, m_at - start), m_blanks);
    }

    std::string_view m_text;
    char m_separator;
    std::string_view m_quotes;
    std::string_view m_blanks;
    std::size_t m_at = 0;
    std::int64_t m_line;
};

} // namespace

std::vector<Record> splitRecords(std::string_view text, char separator, std::string_view quotes,
                                 std::int64_t firstLine) {
    std::vector<Record> records;
    for (Splitter splitter(text, separator, quotes, firstLine); !splitter.atEnd();) {
        if (Record record = splitter.next(); !std::ranges::all_of(record.fields, &std::string_view::empty))
            records.push_back(std::move(record));
    }
    return records;
}

std::size_t commonWidth(const std::vector<Record>& records) {
    std::map<std::size_t, std::int64_t, std::greater<>> counts;
    for (const Record& record : records)
        ++counts[record.fields.size()];
    return counts.empty()
               ? 0
               : std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

char guessSeparator(std::string_view text) {
    const std::string_view start = text.substr(0, text.find('\n', 1 << 16));
    // In "1,5 2,5" the commas are decimal marks.
    static const QRegularExpression decimalCommas(R"((^|\s)-?[0-9]+,[0-9]+ +-?[0-9]+(,[0-9]+)?(\s|$))");
    for (const char separator : {'\t', ';', '|', ','}) {
        if (commonWidth(splitRecords(start, separator, {})) > 1 &&
            (separator != ',' || !QString::fromUtf8(start).contains(decimalCommas)))
            return separator;
    }
    return ' ';
}

} // namespace warpscope
