#include "app/files/tables/records.h"

#include "app/files/input_file.h"
#include "app/files/tables/cell.h"

#include <QRegularExpression>

#include <map>

namespace warpscope {
namespace {

bool startsLikeNumber(const Record& record) {
    const std::string_view text = trimmed(record.text, " \t\"';,|+-.");
    return text.starts_with("−") || (!text.empty() && text.front() >= '0' && text.front() <= '9');
}

// Among numbers, commas separate only if they cannot be decimal marks.
bool hasSeparatingCommas(const Record& record) {
    const std::string_view line = trimmed(record.text, " ,");
    return line.find_first_of(".\"") != line.npos || line.find(", ") != line.npos ||
           std::ranges::count(line, ',') > 1 + std::ranges::count(line, ' ');
}

} // namespace

bool RecordReader::atFieldEnd() const {
    return atLineEnd() || m_text[m_at] == m_dialect.separator ||
           (m_dialect.separator == ' ' && m_text[m_at] == '\t');
}

void RecordReader::skipBlanks() {
    while (m_at < m_text.size() &&
           (m_text[m_at] == ' ' || (m_text[m_at] == '\t' && m_dialect.separator != '\t')))
        ++m_at;
    if (m_dialect.isArff && !atLineEnd() && m_text[m_at] == '%')
        m_at = std::min(m_text.find('\n', m_at), m_text.size());
}

std::size_t RecordReader::closingQuote(bool withinLine) const {
    const char mark = m_text[m_at];
    for (std::size_t at = m_at + 1; at < m_text.size() && (!withinLine || m_text[at] != '\n'); ++at) {
        // Two quotation marks in a row stand for one (RFC 4180).
        if ((m_dialect.isArff && m_text[at] == '\\') ||
            (m_text[at] == mark && at + 1 < m_text.size() && m_text[at + 1] == mark))
            ++at;
        else if (m_text[at] == mark)
            return at;
    }
    return m_text.npos;
}

std::string_view RecordReader::field(bool isLenient) {
    const std::size_t start = m_at;
    if (!atLineEnd() && (m_text[m_at] == '"' || (m_dialect.isArff && m_text[m_at] == '\''))) {
        const std::size_t end = closingQuote(isLenient);
        if (end == m_text.npos && !isLenient)
            refuse(QObject::tr("line %1: a quotation mark is never closed").arg(m_line));
        if (end != m_text.npos) {
            const std::string_view inside = m_text.substr(start + 1, end - start - 1);
            m_line += std::ranges::count(inside, '\n');
            m_at = end + 1;
            skipBlanks();
            if (m_dialect.separator == ' ' || atFieldEnd())
                return trimmed(inside, " ");
        }
    }
    const auto atComment = [&] {
        return m_dialect.isArff && m_text[m_at] == '%' && m_at > start &&
               (m_text[m_at - 1] == ' ' || m_text[m_at - 1] == '\t');
    };
    while (!atFieldEnd() && !atComment())
        ++m_at;
    return trimmed(m_text.substr(start, m_at - start), " \t");
}

bool RecordReader::read(Record& record) {
    while (m_at < m_text.size()) {
        record.line = m_line;
        record.fields.clear();
        skipBlanks();
        const std::size_t start = m_at;
        record.isMarked = !m_dialect.isArff && startsLikeComment(m_text.substr(start));
        for (bool more = !atLineEnd(); more;) {
            record.fields.push_back(field(m_dialect.isLenient || record.isMarked));
            skipBlanks();
            more = !atLineEnd();
            if (more && m_dialect.separator != ' ')
                ++m_at;
            skipBlanks();
        }
        record.text = m_text.substr(start, m_at - start);
        ++m_at;
        ++m_line;
        if (!std::ranges::all_of(record.fields, &std::string_view::empty))
            return true;
    }
    return false;
}

std::vector<Record> splitRecords(std::string_view text, Dialect dialect, std::int64_t firstLine) {
    std::vector<Record> records;
    RecordReader reader(text, dialect, firstLine);
    for (Record record; reader.read(record);)
        records.push_back(record);
    return records;
}

std::size_t commonWidth(const std::vector<Record>& records) {
    const bool countsMarked = std::ranges::count(records, false, &Record::isMarked) < 2;
    std::map<std::size_t, std::int64_t, std::greater<>> counts;
    for (const Record& record : records)
        counts[record.fields.size()] += !record.isMarked ? 1000 : countsMarked ? 1 : 0;
    return counts.empty()
               ? 0
               : std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

char guessSeparator(std::string_view text, Content content) {
    // Long lines or a long title must not leave the sample without rows.
    std::size_t end = 0;
    for (int lines = 0; end < text.size() && (end < 1 << 16 || (lines < 128 && end < 1 << 22)); ++lines)
        end = std::min(text.find('\n', end), text.size()) + 1;
    const std::string_view start = text.substr(0, end);
    // In "1,5 2,5" the commas are decimal marks.
    static const QRegularExpression decimalCommas(R"((^|\s)-?[0-9]+,[0-9]+ +-?[0-9]+(,[0-9]+)?(\s|$))");
    for (const char separator : {'\t', ';', '|', ','}) {
        if (start.find(separator) == start.npos)
            continue;
        std::vector<Record> records = splitRecords(start, {.separator = separator, .isLenient = true});
        if (content == Content::Numbers)
            std::erase_if(records, std::not_fn(startsLikeNumber));
        if (commonWidth(records) > 1 &&
            (separator != ',' ||
             (content == Content::Numbers
                  ? 2 * std::ranges::count_if(records, hasSeparatingCommas) >= std::ssize(records)
                  : !QString::fromUtf8(start).contains(decimalCommas))))
            return separator;
    }
    return ' ';
}

bool startsLikeComment(std::string_view line) {
    return line.starts_with('#') ? !marksMissingValue(line.substr(0, line.find_first_of(" \t;,|\r\n")))
                                 : line.starts_with('%') || line.starts_with("//") || line.starts_with("```");
}

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
    const std::size_t first = text.find_first_not_of(unwanted);
    return first == text.npos ? std::string_view()
                              : text.substr(first, text.find_last_not_of(unwanted) - first + 1);
}

} // namespace warpscope
