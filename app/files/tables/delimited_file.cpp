#include "app/files/tables/cell.h"
#include "app/files/tables/header_row.h"
#include "app/files/tables/summary_rows.h"
#include "app/files/tables/table_file.h"
#include "app/model/format.h"
#include "compute/core/parallel.h"

namespace warpscope {
namespace {

constexpr std::size_t mostTitleRows = 100;
constexpr std::size_t mostSummaryRows = 4;
constexpr std::size_t rowsSampled = 2000;

bool isFilled(std::string_view field) {
    return !field.empty();
}

// Markdown and reports draw a line under the header.
bool isRule(const Record& record) {
    return record.text.find_first_not_of("-=:+|;, \t") == record.text.npos &&
           (record.text.find("---") != record.text.npos || record.text.find("===") != record.text.npos);
}

/// Sorts a file's records into the header, the rows, and lines that are neither.
class RowFinder {
public:
    RowFinder(std::vector<Record> records, Table& table)
        : m_rows(std::move(records)), m_table(table), m_width(commonWidth(m_rows)) {}

    void find(HeaderChoice choice) {
        dropTrailingSeparators();
        leaveOutIf(isRule, QObject::tr("a ruled line"));
        leaveOutComments();
        leaveOutTitles();
        while (m_rows.size() > 1 && isProse(m_rows.back()) &&
               std::ranges::count_if(m_rows.back().fields, isFilled) == 1)
            leaveOutLast(QObject::tr("text below the table"));
        requireWidth(m_rows, m_width);
        findHeader(choice);
        leaveOutSummaries();
        requireWidth(m_rows, m_width);
        if (const auto marked = std::ranges::find(m_rows, true, &Record::isMarked); marked != m_rows.end())
            m_table.notes << QObject::tr(
                                 "Lines that start like a comment but fit the table were read as rows: "
                                 "%1, from line %2.")
                                 .arg(std::ranges::count(m_rows, true, &Record::isMarked))
                                 .arg(marked->line);
    }

    Rows rows() const { return m_rows; }
    const std::optional<Record>& header() const { return m_header; }

private:
    Rows sample(std::size_t first = 0) const {
        return Rows(m_rows).subspan(first, std::min(m_rows.size() - first, rowsSampled));
    }

    void leaveOutIf(const std::function<bool(const Record&)>& isUnwanted, const QString& reason) {
        std::erase_if(m_rows, [&](const Record& record) {
            const bool goes = isUnwanted(record);
            if (goes)
                m_table.leftOut.push_back({record.line, reason});
            return goes;
        });
    }
    void leaveOutFirst(const QString& reason) {
        m_table.leftOut.push_back({m_rows.front().line, reason});
        m_rows.erase(m_rows.begin());
    }
    void leaveOutLast(const QString& reason) {
        m_table.leftOut.push_back({m_rows.back().line, reason});
        m_rows.pop_back();
    }

    // A separator at the end of a line does not add a column.
    void dropTrailingSeparators() {
        std::size_t filled = 2;
        for (const Record& record : m_rows) {
            const auto last = std::ranges::find_if(record.fields.rbegin(), record.fields.rend(), isFilled);
            if (record.fields.size() <= m_width || !record.isMarked)
                filled = std::max<std::size_t>(filled, record.fields.rend() - last);
        }
        m_width = std::min(m_width, filled);
        for (Record& record : m_rows) {
            while (record.fields.size() > m_width && record.fields.back().empty())
                record.fields.pop_back();
        }
    }

    // A marked line is a row if it has the table's width, no space after its mark, and numbers where they
    // belong.
    void leaveOutComments() {
        const auto couldBeRow = [&](const Record& record) {
            return record.fields.size() == m_width &&
                   (!record.isMarked ||
                    (record.text.size() > 1 && record.text[1] != ' ' && record.text[1] != '#'));
        };
        std::vector<Record> typical;
        for (auto record = m_rows.begin(); record != m_rows.end() && typical.size() < rowsSampled; ++record) {
            if (couldBeRow(*record))
                typical.push_back(*record);
        }
        // Rows that were commented out must not make their first column look like text.
        if (std::ranges::count(typical, false, &Record::isMarked) > 2)
            std::erase_if(typical, [](const Record& record) { return record.isMarked; });
        std::vector<bool> isNumeric(m_width);
        for (std::size_t index = 0; index < m_width; ++index)
            isNumeric[index] = holdsNumbers(typical, index);
        leaveOutIf(
            [&](const Record& record) {
                bool fits = !record.isMarked || couldBeRow(record);
                for (std::size_t index = 0; record.isMarked && fits && index < m_width; ++index)
                    fits = !isNumeric[index] || !isWord(record.fields[index]);
                if (!fits)
                    m_comments.push_back(record);
                return !fits;
            },
            QObject::tr("a comment"));
    }

    // A spreadsheet pads a title with separators.
    bool isProse(const Record& record) const {
        const auto filled = std::ranges::count_if(record.fields, isFilled);
        const auto words = std::ranges::count_if(record.fields, isWord);
        return m_width > 1 && 2 * words >= filled && words > 0 &&
               (record.fields.size() != m_width || (filled == 1 && !record.fields.front().empty()));
    }

    void leaveOutTitles() {
        for (std::size_t count = 0; count < mostTitleRows && !m_rows.empty() && isProse(m_rows.front());
             ++count) {
            // R writes no header for its column of row names.
            std::vector<std::string_view>& fields = m_rows.front().fields;
            if (fields.size() + 1 == m_width && m_width > 2 && m_rows.size() > 1 &&
                std::ranges::count_if(m_rows[1].fields, isWord) < std::ssize(fields)) {
                fields.emplace(fields.begin());
                m_table.notes << QObject::tr("The header is one name short, so the first column was taken "
                                             "to have no name, as R writes it.");
                return;
            }
            leaveOutFirst(QObject::tr("text above the table"));
        }
    }

    // NumPy writes the names as a comment.
    std::optional<Record> headerInComment(HeaderChoice choice) const {
        const auto found = std::ranges::find(m_comments, m_rows.front().line - 1, &Record::line);
        if (found == m_comments.end() ||
            (choice == HeaderChoice::Yes && found->text.substr(1).starts_with(' ')))
            return std::nullopt;
        Record names = *found;
        if (names.fields.size() == m_width + 1 && names.fields.front().size() == 1)
            names.fields.erase(names.fields.begin());
        else if (names.fields.front().size() > 1)
            names.fields.front() = trimmed(names.fields.front().substr(1), " ");
        return names.fields.size() == m_width && guessHeader(names, sample()).isHeader ? std::optional(names)
                                                                                       : std::nullopt;
    }

    void findHeader(HeaderChoice choice) {
        if (choice == HeaderChoice::No)
            return;
        HeaderGuess guess = m_rows.size() > 1 ? guessHeader(m_rows.front(), sample(1)) : HeaderGuess();
        m_header = guess.isHeader ? std::nullopt : headerInComment(choice);
        if (m_header) {
            std::erase_if(m_table.leftOut,
                          [&](const LeftOutLine& left) { return left.line == m_header->line; });
            guess = {true, m_header->text.substr(1).starts_with(' ')};
        } else if (guess.isHeader || choice == HeaderChoice::Yes) {
            m_header = m_rows.front();
            m_rows.erase(m_rows.begin());
        }
        m_table.headerLine = m_header ? m_header->line : 0;
        m_table.headerIsGuess = guess.isDoubtful && choice == HeaderChoice::Auto;
        if (m_table.headerIsGuess && m_header)
            m_table.notes << QObject::tr(
                                 "Line %1 was taken for the columns' names; if it is not, use --header no.")
                                 .arg(m_header->line);
        else if (m_table.headerIsGuess)
            m_table.notes << QObject::tr(
                                 "Line %1 was read as a row; if it names the columns, use --header yes.")
                                 .arg(m_rows.front().line);
        if (m_header && !m_table.headerIsGuess)
            leaveOutIf(
                [&](const Record& row) {
                    return row.fields == m_header->fields && isWord(row.fields.back());
                },
                QObject::tr("the header again"));
        if (m_header && m_rows.size() > 2 && std::ranges::none_of(m_rows.front().fields, isNumber)) {
            if (const HeaderGuess second = guessHeader(m_rows.front(), sample(1));
                second.isHeader && !second.isDoubtful)
                leaveOutFirst(QObject::tr("a second header line, such as units"));
        }
    }

    static bool isNumber(std::string_view field) { return parseCell(field).has_value(); }

    // A mean may follow a total, so each of the last rows is compared with the rows above it.
    void leaveOutSummaries() {
        const QString reason = QObject::tr("a total or mean of the other rows");
        for (std::size_t count = std::min(mostSummaryRows, m_rows.size()); count > 0; --count) {
            const Rows above = Rows(m_rows).first(m_rows.size() - count);
            if (std::ranges::all_of(Rows(m_rows).last(count),
                                    [&](const Record& row) { return summarises(row, above); })) {
                while (m_rows.size() > above.size())
                    leaveOutLast(reason);
                return;
            }
        }
        if (!m_rows.empty() && summarises(m_rows.front(), Rows(m_rows).subspan(1)))
            leaveOutFirst(reason);
    }

    std::vector<Record> m_rows;
    Table& m_table;
    std::size_t m_width;
    std::vector<Record> m_comments;
    std::optional<Record> m_header;
};

} // namespace

Table readDelimited(std::vector<Record> records, char separator, HeaderChoice header) {
    Table table{.format = "delimited"};
    RowFinder finder(std::move(records), table);
    finder.find(header);
    const Rows rows = finder.rows();
    table.lines = linesOf(rows);
    const char mark = decimalMarkOf(rows);
    table.columns.resize(rows.front().fields.size());
    parallelFor(std::ssize(table.columns), grainFor(std::ssize(rows)),
                [&](std::int64_t first, std::int64_t last) {
                    for (std::int64_t index = first; index < last; ++index) {
                        Column& column = table.columns[index];
                        std::optional<Column> numbers = tryNumberColumn(rows, index, mark, separator);
                        column = numbers ? std::move(*numbers) : textColumn(rows, index);
                        if (finder.header())
                            column.name = cellText(finder.header()->fields[index]).simplified();
                    }
                });
    return table;
}

} // namespace warpscope
