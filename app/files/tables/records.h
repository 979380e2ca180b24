#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// The tokeniser for all delimited text: tables, calibrations and spectra. Lines must end in LF.
namespace warpscope {

/// One row of delimited text. The fields are views into that text, without quotes or outer spaces.
struct Record {
    std::int64_t line = 0;
    std::vector<std::string_view> fields;
    /// The row as it is written.
    std::string_view text;
    /// It starts like a comment. The caller decides whether it is one, because data may start with # too.
    bool isMarked = false;
};

struct Dialect {
    /// A space stands for any white space.
    char separator = ' ';
    /// ARFF also has single quotes, backslash escapes, and comments from % to the end of a line.
    bool isArff = false;
    /// A quotation mark that is not closed on its line is an ordinary character.
    bool isLenient = false;
};

/// Skips blank rows. A quoted field may contain separators and line breaks.
class RecordReader {
public:
    RecordReader(std::string_view text, Dialect dialect, std::int64_t firstLine = 1)
        : m_text(text), m_dialect(dialect), m_line(firstLine) {}

    /// Returns false at the end of the text.
    bool read(Record& record);

private:
    bool atLineEnd() const { return m_at >= m_text.size() || m_text[m_at] == '\n'; }
    bool atFieldEnd() const;
    void skipBlanks();
    std::size_t closingQuote(bool withinLine) const;
    std::string_view field(bool isLenient);

    std::string_view m_text;
    Dialect m_dialect;
    std::size_t m_at = 0;
    std::int64_t m_line;
};

std::vector<Record> splitRecords(std::string_view text, Dialect dialect, std::int64_t firstLine = 1);

/// The number of fields that most records have. Marked ones count only if there are hardly any others.
std::size_t commonWidth(const std::vector<Record>& records);

/// A table has two columns or more. Numbers may be one column, in which "1,5" is one value.
enum class Content { Table, Numbers };

/// Returns the first of tab, ';', '|' and ',' that splits the rows into columns, or else a space.
char guessSeparator(std::string_view text, Content content);

/// Whether a line starts with #, % or //, and not with a spreadsheet's error such as #N/A.
bool startsLikeComment(std::string_view line);

std::string_view trimmed(std::string_view text, std::string_view unwanted);

} // namespace warpscope
