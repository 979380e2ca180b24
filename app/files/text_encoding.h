#pragma once

#include <QByteArray>
#include <QString>

#include <string_view>

// The one place where a file's bytes become text. `encoding` is a name such as "gbk", or empty for Unicode.
namespace warpscope {

struct Text {
    /// Without a byte-order mark, and with LF line endings.
    QByteArray utf8;
    /// The name of the encoding that was used.
    QString encoding;
    /// The bytes are not Unicode and no encoding was named, so they were read as Latin-1.
    bool isGuess = false;

    QString string() const { return QString::fromUtf8(utf8); }
    std::string_view view() const { return {utf8.constData(), static_cast<std::size_t>(utf8.size())}; }
};

/// A byte-order mark overrides `encoding`. Throws InputError for an unknown name, or for bytes that the named
/// encoding does not have.
Text decodeText(const QByteArray& bytes, const QString& encoding = {});

/// Whether a file starts without control characters.
bool isText(const QByteArray& bytes, const QString& encoding = {});

} // namespace warpscope
