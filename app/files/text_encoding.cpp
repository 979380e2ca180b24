#include "app/files/text_encoding.h"

#include "app/files/input_file.h"
#include "app/model/format.h"

#include <QStringDecoder>

#include <algorithm>

namespace warpscope {
namespace {

constexpr qsizetype bytesExamined = 4096;

// Empty for UTF-8 without a mark. Released versions open UTF-16 without a mark, by its zero bytes.
QString declaredEncoding(const QByteArray& bytes, const QString& named) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringConverter::nameForEncoding(*marked);
    const QByteArray start = bytes.left(bytesExamined);
    if (!named.isEmpty() || start.size() < 2 || start.count('\0') < start.size() * 2 / 5)
        return named;
    return start[0] == '\0' ? "UTF-16BE" : "UTF-16LE";
}

QStringDecoder decoderFor(const QString& encoding) {
    QStringDecoder decoder(encoding.toLatin1().constData());
    if (!decoder.isValid())
        refuse(QObject::tr("--encoding: there is no encoding %1; expected a name such as windows-1252, "
                           "windows-1251, gbk, big5, shift_jis or euc-kr")
                   .arg(quoted(encoding)));
    return decoder;
}

} // namespace

Text decodeText(const QByteArray& bytes, const QString& encoding) {
    Text text{bytes, declaredEncoding(bytes, encoding)};
    if (text.encoding.isEmpty() || text.encoding == u"UTF-8") {
        text.utf8.remove(0, bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0);
        text.isGuess = encoding.isEmpty() && !text.utf8.isValidUtf8();
        text.encoding = text.isGuess ? "ISO-8859-1" : "UTF-8";
    }
    if (text.encoding != u"UTF-8" || text.encoding == encoding) {
        QStringDecoder decoder = decoderFor(text.encoding);
        const QString decoded = decoder(text.utf8);
        if (decoder.hasError() && text.encoding == encoding) {
            const auto bad = std::ranges::find_if(decoded, [](QChar character) {
                return character == QChar::ReplacementCharacter || character == u'\x1A';
            });
            refuse(QObject::tr("line %1 is not valid in the encoding %2; give another with --encoding")
                       .arg(QString::number(std::count(decoded.begin(), bad, u'\n') + 1), quoted(encoding)));
        }
        text.utf8 = decoded.toUtf8();
    }
    // DOS ends a file with 1A.
    if (text.utf8.contains('\r') || text.utf8.contains('\x1A'))
        text.utf8.replace("\r\n", "\n").replace('\r', '\n').replace('\x1A', ' ');
    return text;
}

bool isText(const QByteArray& bytes, const QString& encoding) {
    const QString declared = declaredEncoding(bytes, encoding);
    const QString start = decoderFor(declared.isEmpty() ? "ISO-8859-1" : declared)(bytes.left(bytesExamined));
    return std::ranges::none_of(start, [](QChar character) {
        return character < u' ' && (character < u'\t' || character > u'\r') && character != u'\x1A';
    });
}

} // namespace warpscope
