#include "app/files/npy_file.h"

#include "app/files/input_file.h"
#include "app/model/format.h"

#include <QFloat16>
#include <QIODevice>
#include <QRegularExpression>
#include <QtEndian>

#include <bit>
#include <cstring>
#include <numeric>

namespace warpscope {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr QByteArrayView magic("\x93NUMPY");
constexpr int mostAxes = 32;

QString typeCode(ElementType type) {
    return QChar(typeName(type).front()) + QString::number(byteSize(type));
}

QString field(const QString& dictionary, const QString& key, const QString& valuePattern) {
    const auto match =
        QRegularExpression(QString(R"(['"]%1['"]\s*:\s*%2)").arg(key, valuePattern)).match(dictionary);
    if (!match.hasMatch())
        refuse(QObject::tr("the .npy header has no valid '%1'; expected an array of plain numbers").arg(key));
    return match.captured(1);
}

void parseType(const QString& description, NpyHeader& header) {
    const QString code = description.mid(QString("<>|=").contains(description.front()) ? 1 : 0);
    header.bigEndian = description.startsWith(u'>');
    header.halfPrecision = code == u"f2";
    for (int number = 0; number <= static_cast<int>(ElementType::Float64); ++number) {
        header.layout.type = static_cast<ElementType>(number);
        if (typeCode(header.layout.type) == (header.halfPrecision ? "u2" : code == u"b1" ? "u1" : code))
            return;
    }
    header.otherType = description;
}

Shape parseShape(const QString& tuple) {
    Shape shape;
    for (const QString& part : tuple.split(QRegularExpression(R"([\s,L]+)"), Qt::SkipEmptyParts)) {
        bool parsed = false;
        shape.push_back(part.toLongLong(&parsed));
        if (!parsed || shape.size() > mostAxes)
            refuse(QObject::tr("the .npy header's shape %1 is too large").arg(quoted(tuple)));
    }
    return shape;
}

} // namespace

NpyHeader describeNpy(const QByteArray& bytes) {
    const QString cutShort = QObject::tr("the file is truncated inside its .npy header");
    if (!isNpy(bytes))
        refuse(QObject::tr("expected a NumPy array"));
    if (bytes.size() < 12)
        refuse(cutShort);
    const int version = static_cast<unsigned char>(bytes[6]);
    if (version < 1 || version > 3)
        refuse(QObject::tr("this is .npy version %1; expected 1, 2 or 3").arg(version));
    const qsizetype start = version == 1 ? 10 : 12;
    const qsizetype length = version == 1 ? qFromLittleEndian<quint16>(bytes.data() + 8)
                                          : qFromLittleEndian<quint32>(bytes.data() + 8);
    if (start + length > bytes.size())
        refuse(cutShort);

    const QString dictionary = QString::fromLatin1(bytes.sliced(start, length));
    NpyHeader header{.dataOffset = start + length};
    parseType(field(dictionary, "descr", R"((?|['"]([^'"]+)['"]|(\[[^\]]*\])))"), header);
    header.columnMajor = field(dictionary, "fortran_order", "(True|False)") == u"True";
    header.layout.shape = parseShape(field(dictionary, "shape", R"(\(([\d\s,L]*)\))"));
    return header;
}

NpyHeader readNpyHeader(const QByteArray& bytes, qint64 fileSize) {
    NpyHeader header = describeNpy(bytes);
    if (!header.otherType.isEmpty())
        refuse(QObject::tr("its elements are of type %1; expected integers or floats")
                   .arg(quoted(header.otherType)));
    const std::int64_t needed = header.layout.byteCount();
    if (const std::int64_t present = fileSize - header.dataOffset; present < needed) {
        refuse(
            QObject::tr("the file is truncated: an array of %1 needs %2 bytes, and only %3 follow the header")
                .arg(shapeText(header.layout.shape).c_str(), countText(needed), countText(present)));
    }
    return header;
}

bool isNpy(const QByteArray& bytes) {
    return bytes.startsWith(magic);
}

NpyArray readNpy(const QByteArray& bytes) {
    NpyHeader header = readNpyHeader(bytes, bytes.size());
    const std::int64_t needed = header.layout.byteCount();
    if (header.columnMajor)
        std::ranges::reverse(header.layout.shape);
    Array values(header.layout);
    std::memcpy(values.bytes(), bytes.data() + header.dataOffset, needed);
    if (header.bigEndian)
        swapBytes(values);
    if (header.columnMajor && values.rank() > 1) {
        std::vector<int> reversed(values.rank());
        std::iota(reversed.rbegin(), reversed.rend(), 0);
        values = permuted(values, reversed);
    }
    return {header.halfPrecision ? widenHalfFloats(values) : values, header.halfPrecision};
}

void swapBytes(const Array& values) {
    const int size = byteSize(values.type());
    for (std::int64_t offset = 0; offset < values.byteCount(); offset += size)
        std::reverse(values.bytes() + offset, values.bytes() + offset + size);
}

Array widenHalfFloats(const Array& halves) {
    Array widened(ElementType::Float32, halves.shape());
    qFloatFromFloat16(widened.data<float>(), reinterpret_cast<const qfloat16*>(halves.bytes()),
                      halves.count());
    return widened;
}

void writeNpy(const NpyArray& array, QIODevice& device) {
    Array values = array.values;
    if (array.halfPrecision) {
        values = Array(ElementType::UInt16, values.shape());
        qFloatToFloat16(reinterpret_cast<qfloat16*>(values.bytes()), array.values.data<float>(),
                        values.count());
    }
    writeNpyHeader(values.layout(), device, array.halfPrecision);
    device.write(reinterpret_cast<const char*>(values.bytes()), values.byteCount());
}

void writeNpyHeader(const Layout& layout, QIODevice& device, bool halfPrecision) {
    QString shape;
    for (const std::int64_t extent : layout.shape)
        shape += QString::number(extent) + ", ";
    QByteArray dictionary =
        QString("{'descr': '%1%2', 'fortran_order': False, 'shape': (%3)}")
            .arg(byteSize(layout.type) == 1 ? "|" : "<", halfPrecision ? "f2" : typeCode(layout.type), shape)
            .toLatin1();
    // The .npy format requires the data to start at a multiple of 64 bytes.
    constexpr qsizetype preamble = 10;
    const qsizetype length =
        divideRoundingUp<qsizetype>(preamble + dictionary.size() + 1, 64) * 64 - preamble;
    dictionary = dictionary.leftJustified(length - 1) + '\n';
    const char versionAndLength[] = {1, 0, static_cast<char>(length & 0xFF), static_cast<char>(length >> 8)};
    device.write(magic.toByteArray() + QByteArray(versionAndLength, 4) + dictionary);
}

} // namespace warpscope
