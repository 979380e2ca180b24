#pragma once

#include <QStringList>

namespace warpscope::test {

/// Gives the file to every reader. An InputError counts as a refusal; anything else that is thrown is a
/// fault, and is not caught.
QStringList readersThatAccept(const QString& path);

} // namespace warpscope::test
