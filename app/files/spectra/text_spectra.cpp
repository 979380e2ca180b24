#include "app/files/spectra/spectra_file.h"

#include "app/files/tables/number_table.h"
#include "app/files/tables/plain_numbers.h"
#include "app/files/tables/records.h"
#include "app/model/format.h"
#include "compute/core/parallel.h"

#include <cstring>

namespace warpscope {
namespace {

constexpr qint64 bytesSampled = 1 << 18;

bool isMonotonic(const double* values, std::int64_t count, std::int64_t stride) {
    const double direction = values[(count - 1) * stride] - values[0];
    for (std::int64_t i = 1; i < count; ++i) {
        if ((values[i * stride] - values[(i - 1) * stride]) * direction <= 0)
            return false;
    }
    return true;
}

// Wavelengths or times rise or fall throughout, and the measurements beside them do not.
bool startsWithAxisColumn(const Array& values) {
    constexpr int fewestTellingRows = 12;
    const std::int64_t rows = values.extent(0);
    const std::int64_t columns = values.extent(1);
    const double* first = values.data<double>();
    return columns > 1 && rows >= fewestTellingRows && isMonotonic(first, rows, columns) &&
           !isMonotonic(first + 1, rows, columns);
}

/// Removes a first row or column that labels the values. Returns whether the spectra run down the columns.
bool removeAxes(NumberTable& table, const SpectraLayout& layout) {
    const std::int64_t samples = layout.samples.value_or(scannerSamples);
    if (const Array turned = permuted(table.values, {1, 0});
        startsWithAxisColumn(turned) && table.values.extent(0) != samples) {
        table.notes
            << QObject::tr(
                   "The first row rises or falls from %1 to %2, so it was taken for an axis, and left out.")
                   .arg(turned.at(0))
                   .arg(table.values.at(table.values.extent(1) - 1));
        table.values = table.values.slice(1, table.values.extent(0) - 1);
    }
    const std::int64_t rows = table.values.extent(0);
    const std::int64_t columns = table.values.extent(1);
    if (columns == samples)
        return false;
    if (!startsWithAxisColumn(table.values))
        return columns > 1 && rows == samples;
    const double first = table.values.at(0);
    const double last = table.values.at((rows - 1) * columns);
    table.values = permuted(permuted(table.values, {1, 0}).slice(1, columns - 1), {1, 0});
    // A source spans less than an octave, unlike times and positions, which start near 0.
    const bool couldBeWavelengths =
        first > 0 && last > 0 && std::max(first, last) < 3 * std::min(first, last);
    const bool labelsSamples =
        rows == samples || (!layout.samples && columns - 1 != samples && couldBeWavelengths);
    table.notes
        << QObject::tr(
               "The first column rises or falls from %1 to %2, so it was taken for an axis, and left out.")
               .arg(first)
               .arg(last);
    if (labelsSamples && couldBeWavelengths)
        table.notes << QObject::tr("If it holds wavelengths, calibrate with them: --calibration FILE:%1.")
                           .arg(table.names.value(0, table.hadRowNumbers ? "1" : "0"));
    return labelsSamples;
}

struct Bookmark {
    qint64 offset = 0;
    std::int64_t line = 1;
};

struct PlainStart {
    Bookmark body;
    int columns = 0;
    QStringList notes;
};

// A file is plain if, after any title, readPlainNumbers() and readNumberTable() agree on its first part.
std::optional<PlainStart> findPlainStart(const InputFile& file) {
    QByteArray start = file.read(0, std::min(file.size, bytesSampled));
    start.truncate(std::max(start.lastIndexOf('\n'), start.lastIndexOf('\r')) + 1);
    NumberTable table;
    try {
        table = readNumberTable(decodeText(start, file.encoding));
    } catch (const InputError&) {
        // The error may affect only the first frame, so the other frames can still be read.
        const QByteArray first = start.left(start.indexOf('\n'));
        float value = 0;
        return readPlainNumbers(first, 1, {&value, 1}) && !start.contains('.') && !start.contains(',')
                   ? std::optional(PlainStart{.columns = 1})
                   : std::nullopt;
    }
    if (startsWithAxisColumn(table.values) || startsWithAxisColumn(permuted(table.values, {1, 0})))
        return std::nullopt;
    const Array expected = toFloat32(table.values);
    const Array quick(expected.layout());
    PlainStart plain{
        {start.startsWith("\xEF\xBB\xBF") ? 3 : 0}, static_cast<int>(expected.extent(1)), table.notes};
    for (constexpr int mostTitleLines = 100; plain.body.line <= mostTitleLines; ++plain.body.line) {
        if (readPlainNumbers(QByteArrayView(start).sliced(plain.body.offset), plain.columns,
                             quick.values<float>()))
            return std::ranges::equal(quick.values<float>(), expected.values<float>()) ? std::optional(plain)
                                                                                       : std::nullopt;
        plain.body.offset = start.indexOf('\n', plain.body.offset) + 1;
        if (plain.body.offset == 0)
            break;
    }
    return std::nullopt;
}

/// Records the position of every n-th row of a file. A row is a line that is neither blank nor a comment.
class RowIndexer {
public:
    RowIndexer(Bookmark start, std::int64_t rowsApart) : m_next(start), m_rowsApart(rowsApart) {}

    /// `text` must continue from the previous call, and end at the end of a line or of the file.
    void add(QByteArrayView text) {
        for (const char* line = text.begin(); line < text.end(); ++m_next.line) {
            const char* end = line;
            // For short lines, this loop is faster than calling memchr().
            while (end < text.end() && end < line + 8 && *end != '\n')
                ++end;
            if (end < text.end() && *end != '\n') {
                end = static_cast<const char*>(std::memchr(end, '\n', text.end() - end));
                end = end ? end : text.end();
            }
            if (isRow(line, end)) {
                if (m_untilBookmark-- == 0) {
                    bookmarks.push_back({m_next.offset + (line - text.begin()), m_next.line});
                    m_untilBookmark = m_rowsApart - 1;
                }
                ++rows;
            }
            line = end + (end < text.end());
        }
        m_next.offset += text.size();
    }

    const Bookmark& end() const { return m_next; }

    std::vector<Bookmark> bookmarks;
    std::int64_t rows = 0;

private:
    static bool isRow(const char* first, const char* end) {
        if (first < end && *first >= '0' && *first <= '9')
            return true;
        const std::string_view whole(first, end);
        const std::string_view line =
            whole.substr(std::min(whole.size(), whole.find_first_not_of(" \t\r;,\x1A")));
        return !line.empty() && !startsLikeComment(line);
    }

    Bookmark m_next;
    std::int64_t m_rowsApart;
    std::int64_t m_untilBookmark = 0;
};

RowIndexer indexRows(const InputFile& file, Bookmark start, std::int64_t rowsApart,
                     const Progress& progress) {
    RowIndexer indexer(start, rowsApart);
    QByteArray block(std::min<qint64>(file.size, 4 << 20), Qt::Uninitialized);
    while (indexer.end().offset < file.size) {
        const qint64 offset = indexer.end().offset;
        const QByteArrayView text(block.data(), std::min(block.size(), file.size - offset));
        file.read(offset, text.size(), block.data());
        const qsizetype whole = offset + text.size() == file.size ? text.size() : text.lastIndexOf('\n') + 1;
        if (whole == 0)
            refuse(QObject::tr("line %1 is longer than %2 bytes")
                       .arg(countText(indexer.end().line), countText(block.size())));
        indexer.add(text.first(whole));
        progress.report(static_cast<double>(offset) / static_cast<double>(file.size));
    }
    indexer.bookmarks.push_back(indexer.end());
    return indexer;
}

void readPiece(const InputFile& file, Bookmark from, Bookmark to, int columns, std::span<float> values) {
    const QByteArray text = file.read(from.offset, to.offset - from.offset);
    if (readPlainNumbers(text, columns, values))
        return;
    const Array careful = readNumberTable(decodeText(text, file.encoding), from.line).values;
    if (careful.extent(1) != columns || careful.count() != std::ssize(values)) {
        refuse(QObject::tr("lines %1 to %2: expected %3 numbers in rows of %4, but found %5 in rows of %6")
                   .arg(countText(from.line), countText(to.line - 1), countText(std::ssize(values)),
                        QString::number(columns), countText(careful.count()),
                        QString::number(careful.extent(1))));
    }
    std::ranges::copy(careful.values<double>(), values.begin());
}

// A frame is read in pieces of whole spectra, on all threads.
Spectra openIndexed(const InputFile& file, const PlainStart& plain, std::int64_t samples,
                    const SpectraLayout& layout, const Progress& progress) {
    std::int64_t linesInAPiece = layout.lines ? std::min(*layout.lines, 64) : 32;
    while (layout.lines && *layout.lines % linesInAPiece != 0)
        --linesInAPiece;
    const std::int64_t pieceValues = linesInAPiece * samples;
    RowIndexer index = indexRows(file, plain.body, pieceValues / plain.columns, progress);
    Spectra spectra = cutIntoFrames(index.rows * plain.columns, ElementType::Float32, samples, layout.lines);
    spectra.notes = plain.notes + spectra.notes;
    const auto bookmarks = std::make_shared<const std::vector<Bookmark>>(std::move(index.bookmarks));
    spectra.volume.read = [=](int frame, const Array& into) {
        const std::int64_t pieces = (into.count() + pieceValues - 1) / pieceValues;
        parallelFor(pieces, 1, [&](std::int64_t first, std::int64_t last) {
            for (std::int64_t piece = first; piece < last; ++piece) {
                const Bookmark* from = &bookmarks->at(frame * pieces + piece);
                readPiece(
                    file, from[0], from[1], plain.columns,
                    into.values<float>().subspan(piece * pieceValues,
                                                 std::min(pieceValues, into.count() - piece * pieceValues)));
            }
        });
    };
    return spectra;
}

Spectra openWhole(const InputFile& file, const SpectraLayout& layout) {
    NumberTable table = readNumberTable(file.text());
    const bool runsDownColumns = removeAxes(table, layout);
    const std::int64_t rows = table.values.extent(0);
    const std::int64_t columns = table.values.extent(1);
    std::int64_t samples = layout.samples.value_or(scannerSamples);
    if (runsDownColumns) {
        samples = rows;
        table.values = permuted(table.values, {1, 0});
        table.notes << QObject::tr("Each column of %1 values was read as a line.").arg(rows);
    } else if (columns > 1 && (rows > 1 || columns % samples != 0)) {
        constexpr int shortestGuessedLine = 8;
        if (!layout.samples && columns < shortestGuessedLine)
            refuse(QObject::tr(
                       "expected one value per line or a whole spectrum per line, but lines have %1 values")
                       .arg(columns));
        checkSamples(samples = columns, layout);
    }
    Spectra spectra = spectraInMemory(table.values, samples, layout.lines);
    spectra.notes = table.notes + spectra.notes;
    return spectra;
}

} // namespace

Spectra openTextSpectra(const InputFile& file, const SpectraLayout& layout, const Progress& progress) {
    const int samples = layout.samples.value_or(scannerSamples);
    const auto plain = file.head.contains('\n') && (file.size > file.head.size() || layout.lines)
                           ? findPlainStart(file)
                           : std::nullopt;
    if (plain && (plain->columns == 1 || plain->columns == samples))
        return openIndexed(file, *plain, samples, layout, progress);
    // A matrix of another width has one spectrum per row, unless its row count equals the line length.
    if (plain && !layout.samples && plain->columns >= 8) {
        Spectra spectra = openIndexed(file, *plain, plain->columns, layout, progress);
        if (std::int64_t{spectra.volume.frames} * spectra.lines() != samples)
            return spectra;
    }
    return openWhole(file, layout);
}

Array firstValuesOfColumn(const InputFile& file) {
    try {
        const Array values = readNumberTable(file.firstLines(bytesSampled)).values;
        return values.extent(1) == 1 ? values.flattened() : Array();
    } catch (const InputError&) {
        return {};
    }
}

} // namespace warpscope
