#pragma once

#include <QByteArray>
#include <QString>

namespace warpscope {

/// Whether a file starts like text, in an 8-bit encoding or UTF-16.
bool isText(const QByteArray& bytes);

/// The text without a byte-order mark, and with UTF-16 and UTF-32 turned into UTF-8.
QByteArray toUtf8(const QByteArray& bytes);

/// In any of those encodings, with each line ending in a line feed alone.
QString decodedText(const QByteArray& bytes);

} // namespace warpscope
