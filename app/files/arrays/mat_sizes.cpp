#include "app/files/arrays/mat_file.h"

#include "app/model/format.h"

#include <QLocale>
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

    /// Where the next element starts.
    qint64 position() const { return m_at; }

private:
    QByteArrayView m_bytes;
    bool m_isLittle;
    qint64 m_at = 0;
};

/// Reads forwards through a compressed variable, keeping little of it in memory.
class Inflater {
public:
    /// `file` must outlive it.
    Inflater(const InputFile& file, qint64 start, qint64 end) : m_file(file), m_next(start), m_end(end) {
        if (inflateInit(&m_stream) != Z_OK)
            throw std::bad_alloc();
    }
    ~Inflater() { inflateEnd(&m_stream); }
    Q_DISABLE_COPY_MOVE(Inflater)

    /// Up to headBytes from `at`, which must not decrease between calls.
    QByteArray headAt(qint64 at) {
        while (m_status == Z_OK && inflatedBytes() < at + headBytes)
            inflateMore(at);
        return m_latest.mid(at - (inflatedBytes() - m_latest.size()), headBytes);
    }

private:
    qint64 inflatedBytes() const { return static_cast<qint64>(m_stream.total_out); }

    // One step towards the head at `at`. It stops there, as most variables are needed no further.
    void inflateMore(qint64 at) {
        constexpr qint64 stepBytes = 1 << 18;
        if (m_stream.avail_in == 0) {
            m_packed = m_file.read(m_next, std::min(m_end - m_next, stepBytes));
            m_next += m_packed.size();
            m_stream.next_in = reinterpret_cast<Bytef*>(m_packed.data());
            m_stream.avail_in = static_cast<uInt>(m_packed.size());
        }
        const qint64 kept = std::max<qint64>(0, inflatedBytes() - at);
        const qint64 wanted = std::min(stepBytes, at + headBytes - inflatedBytes());
        m_latest = m_latest.last(kept);
        m_latest.resize(kept + wanted);
        m_stream.next_out = reinterpret_cast<Bytef*>(m_latest.data() + kept);
        m_stream.avail_out = static_cast<uInt>(wanted);
        m_status = inflate(&m_stream, Z_SYNC_FLUSH);
        m_latest.chop(m_stream.avail_out);
    }

    const InputFile& m_file;
    qint64 m_next;
    qint64 m_end;
    z_stream m_stream{};
    int m_status = Z_OK;
    QByteArray m_packed;
    QByteArray m_latest;
};

QString declaredText(double count) {
    return QLocale(QLocale::English).toString(count, 'f', 0);
}

// Moves past a struct's field names, and returns their number.
qint64 countFields(Elements& parts, qint64 room) {
    const qint64 nameBytes = parts.wordAt(parts.next().start);
    const Elements::Element names = parts.next();
    if (names.start + names.length > room)
        refuse(QObject::tr("the MATLAB file is damaged: a struct's field names are longer than the struct"));
    return nameBytes > 0 ? names.length / nameBytes : 0;
}

// `room` is the largest number of bytes that the array can occupy. Returns where the members of a struct or
// cell start, and `room` for any other array.
qint64 checkArray(Elements parts, qint64 room) {
    const quint32 kind = parts.wordAt(parts.next().start) & 0xFF;
    const Elements::Element axes = parts.next();
    double promised = 1;
    for (qint64 at = 0; at < std::min(axes.length, headBytes); at += 4)
        promised *= parts.wordAt(axes.start + at);
    parts.next(); // The array's name.
    if (kind == MAT_C_STRUCT)
        promised *= static_cast<double>(countFields(parts, room));
    if (kind == MAT_C_STRUCT || kind == MAT_C_CELL || kind == MAT_C_FUNCTION) {
        // matio allocates for every declared member before it reads one.
        if (promised * tagBytes > static_cast<double>(room))
            refuse(QObject::tr("the MATLAB file is damaged: a struct or cell declares %1 members in %2 bytes")
                       .arg(declaredText(promised), countText(room)));
        return parts.position();
    }
    if (kind < MAT_C_DOUBLE || kind > MAT_C_UINT64)
        return room;
    const Elements::Element values = parts.next();
    const auto size = static_cast<qint64>(
        values.type <= MAT_T_UINT64 ? Mat_SizeOf(static_cast<matio_types>(values.type)) : 0);
    const qint64 present = size > 0 ? std::clamp<qint64>(room - values.start, 0, values.length) / size : 0;
    if (promised != static_cast<double>(present))
        refuse(QObject::tr("the MATLAB file is damaged: an array declares %1 values, but holds %2")
                   .arg(declaredText(promised), countText(present)));
    return room;
}

// Members follow their struct's or cell's header, so one pass reaches every level.
void checkVariable(const std::function<QByteArray(qint64)>& headAt, bool isLittle, qint64 end) {
    qint64 at = 0;
    for (std::size_t count = 0; at + tagBytes <= end && count <= mostNamedArrays; ++count) {
        const QByteArray head = headAt(at);
        const Elements::Element array = Elements(head, isLittle).next();
        if (array.type != MAT_T_MATRIX)
            return;
        at += tagBytes;
        if (count == 0)
            end = std::min(end, at + array.length);
        // An empty member is a tag alone.
        if (array.length > 0)
            at += checkArray({head.mid(tagBytes), isLittle}, std::min(array.length, end - at));
    }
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
        if (tag.wordAt(0) == MAT_T_COMPRESSED) {
            Inflater inflater(file, at + tagBytes, end);
            checkVariable([&](qint64 offset) { return inflater.headAt(offset); }, isLittle,
                          length * mostDeflated);
        } else {
            checkVariable(
                [&](qint64 offset) { return file.read(at + offset, std::min(end - at - offset, headBytes)); },
                isLittle, end - at);
        }
        at = end;
    }
}

} // namespace warpscope
