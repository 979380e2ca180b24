#include "app/files/arrays/mat_file.h"

#include "app/model/format.h"

#include <QtEndian>

#include <matio.h>
#include <zlib.h>

namespace warpscope {
namespace {

constexpr qint64 tagBytes = 8;
// Enough for an array's flags, axes and name.
constexpr qint64 headBytes = 4096;

/// Iterates over MAT-file data elements. Each has a type, a length and that many bytes of data.
class Elements {
public:
    struct Element {
        quint32 type = 0;
        qint64 start = 0;
        qint64 length = 0;
    };

    /// `bytes` must outlive it.
    Elements(QByteArrayView bytes, bool isLittle) : m_bytes(bytes), m_isLittle(isLittle) {}

    /// Returns 0 past the end of the data.
    quint32 wordAt(qint64 at) const {
        if (at + 4 > m_bytes.size())
            return 0;
        const char* word = m_bytes.begin() + at;
        return m_isLittle ? qFromLittleEndian<quint32>(word) : qFromBigEndian<quint32>(word);
    }

    Element next() {
        const quint32 first = wordAt(m_at);
        // In the small data element format (up to four bytes), the length and the type share one word.
        const Element element = first > 0xFFFF ? Element{first & 0xFFFF, m_at + 4, first >> 16}
                                               : Element{first, m_at + tagBytes, wordAt(m_at + 4)};
        m_at = (element.start + element.length + tagBytes - 1) / tagBytes * tagBytes;
        return element;
    }

private:
    QByteArrayView m_bytes;
    bool m_isLittle;
    qint64 m_at = 0;
};

QByteArray inflatedStartOf(QByteArray packed) {
    QByteArray start(headBytes, '\0');
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(start.data()),
                    .avail_out = headBytes};
    if (inflateInit(&stream) != Z_OK)
        throw std::bad_alloc();
    inflate(&stream, Z_SYNC_FLUSH);
    inflateEnd(&stream);
    return start;
}

// `room` is the largest number of bytes that the array can occupy.
void checkArray(Elements parts, qint64 room) {
    const quint32 kind = parts.wordAt(parts.next().start) & 0xFF;
    if (kind < MAT_C_DOUBLE || kind > MAT_C_UINT64)
        return;
    const Elements::Element axes = parts.next();
    double promised = 1;
    for (qint64 at = 0; at < std::min(axes.length, headBytes); at += 4)
        promised *= parts.wordAt(axes.start + at);
    parts.next();
    const Elements::Element values = parts.next();
    const auto size = static_cast<qint64>(
        values.type <= MAT_T_UINT64 ? Mat_SizeOf(static_cast<matio_types>(values.type)) : 0);
    const qint64 present = size > 0 ? std::clamp<qint64>(room - values.start, 0, values.length) / size : 0;
    if (promised > static_cast<double>(present))
        refuse(QObject::tr("the MATLAB file is damaged: an array declares %1 values, but holds %2")
                   .arg(exactText(promised), countText(present)));
}

} // namespace

// Each matrix starts with its type, rows, columns, whether it is complex, and the length of its name.
bool isWholeMat4(const InputFile& file) {
    constexpr qint64 headerBytes = 20;
    constexpr qint64 longestName = 64;
    constexpr int valueBytes[] = {8, 4, 4, 2, 2, 1};
    const bool isLittle = Elements(file.head, true).wordAt(0) < 1000;
    qint64 at = 0;
    for (std::size_t count = 0; at + headerBytes < file.size && count <= mostNamedArrays; ++count) {
        const QByteArray start =
            at == 0 ? file.head : file.read(at, std::min(file.size - at, headerBytes + longestName));
        const Elements header(start, isLittle);
        const quint32 type = header.wordAt(0) - (isLittle ? 0 : 1000);
        const qint64 nameBytes = header.wordAt(16);
        if (type > 52 || type % 10 > 2 || header.wordAt(12) > 1 || nameBytes < 2 || nameBytes > longestName ||
            start.indexOf('\0', headerBytes) != headerBytes + nameBytes - 1 || start[headerBytes] < 'A')
            return false;
        const int precision = static_cast<int>(type / 10);
        const double bytes =
            1.0 * header.wordAt(4) * header.wordAt(8) * valueBytes[precision] * (header.wordAt(12) + 1);
        if (bytes > static_cast<double>(file.size - at - headerBytes - nameBytes))
            refuse(QObject::tr("this seems to be a MATLAB file of version 4, but it is truncated"));
        at += headerBytes + nameBytes + static_cast<qint64>(bytes);
    }
    return at > 0;
}

void checkMatSizes(const InputFile& file) {
    constexpr qint64 mostDeflated = 1032;
    const bool isLittle = file.head.mid(126, 2) == "IM";
    for (qint64 at = 128; file.head.startsWith("MATLAB ") && !file.head.startsWith("MATLAB 7.3") &&
                          at + tagBytes <= file.size;) {
        const QByteArray tagData = file.read(at, tagBytes);
        const Elements tag(tagData, isLittle);
        const qint64 length = tag.wordAt(4);
        const qint64 end = at + tagBytes + length;
        if (end > file.size)
            refuse(QObject::tr("the MATLAB file is truncated: it needs %1 bytes, and has %2")
                       .arg(countText(end), countText(file.size)));
        const QByteArray start = file.read(at + tagBytes, std::min(length, headBytes));
        if (tag.wordAt(0) == MAT_T_MATRIX)
            checkArray({start, isLittle}, length);
        else if (tag.wordAt(0) == MAT_T_COMPRESSED)
            checkArray({inflatedStartOf(start).mid(tagBytes), isLittle}, length * mostDeflated);
        at = end;
    }
}

} // namespace warpscope
