#pragma once

#include <QStringList>

namespace warpscope::test {

/// Gives the file to every reader, or to the `only` one. An InputError counts as a refusal; anything else
/// that is thrown is a fault, and is not caught.
QStringList readersThatAccept(const QString& path, const QString& only = {});

} // namespace warpscope::test
