#pragma once

#include <QByteArray>
#include <QString>

namespace warpscope {

/// Whether a file starts like text, in an 8-bit encoding or UTF-16.
bool isText(const QByteArray& bytes);

/// The text without a byte-order mark, and with UTF-16 and UTF-32 turned into UTF-8.
QByteArray toUtf8(const QByteArray& bytes);

/// Decodes like toUtf8(), and converts all line endings to LF.
QString decodedText(const QByteArray& bytes);

} // namespace warpscope
