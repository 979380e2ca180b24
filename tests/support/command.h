#pragma once

#include "compute/core/array.h"

#include <QJsonObject>
#include <QStringList>

class QImage;

namespace warpscope::test {

struct Finished {
    int status = -1;
    QString out;
    QString err;

    QJsonObject json() const;
};

/// The command line, in this process.
Finished command(const QStringList& words);
/// The real program. Each of `environment` is NAME=VALUE, or a NAME to remove.
Finished program(const QStringList& words, const QStringList& environment = {});

/// A POSIX shell script in that folder, to which $WARPSCOPE is the real program.
Finished shell(const QString& script, const QString& folder);

/// Null if there is no such file.
Array loadNpy(const QString& path);
QByteArray rawBytes(const Array& array);
QByteArray npyBytes(const Array& array);
QByteArray imageBytes(const QImage& image, const char* format = "png");
/// Indices 2k and 2k + 1 share a colour, so only a reader that keeps indices gets them back.
QByteArray gifBytes(const Array& indices, bool interlaced = false);

} // namespace warpscope::test
