#include "app/files/text_encoding.h"

#include <QStringDecoder>

#include <algorithm>

namespace warpscope {
namespace {

constexpr qsizetype bytesExamined = 4096;

// Without a byte-order mark, UTF-16 is recognised by the zero byte beside each ASCII character.
std::optional<QStringConverter::Encoding> encodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked;
    const QByteArray start = bytes.left(bytesExamined);
    if (start.size() < 2 || start.count('\0') < start.size() * 2 / 5)
        return std::nullopt;
    return start[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

} // namespace

bool isText(const QByteArray& bytes) {
    const QByteArray start = toUtf8(bytes.left(bytesExamined));
    const auto isControl = [](unsigned char byte) {
        return byte < ' ' && (byte < '\t' || byte > '\r') && byte != 0x1A;
    };
    const auto isAscii = [](unsigned char byte) { return byte < 0x80; };
    // The decoder reports no error if the sample ends in the middle of a character.
    QStringDecoder utf8(QStringConverter::Utf8);
    const bool isUnicode = !QString(utf8(start)).isEmpty() && !utf8.hasError();
    return std::ranges::none_of(start, isControl) &&
           (isUnicode || 4 * std::ranges::count_if(start, isAscii) >= 3 * start.size());
}

QByteArray toUtf8(const QByteArray& bytes) {
    const auto encoding = encodingOf(bytes);
    if (!encoding)
        return bytes;
    if (encoding == QStringConverter::Utf8)
        return bytes.sliced(3);
    return QString(QStringDecoder(*encoding).decode(bytes)).toUtf8();
}

QString decodedText(const QByteArray& bytes) {
    return QString::fromUtf8(toUtf8(bytes)).replace("\r\n", "\n").replace(u'\r', u'\n').remove(QChar(0x1A));
}

} // namespace warpscope
