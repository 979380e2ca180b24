#include "app/files/input_file.h"

#include "app/files/image_file.h"
#include "app/files/npy_file.h"
#include "app/files/text_encoding.h"

#include <QFile>
#include <QFileInfo>

namespace warpscope {
namespace {

FileKind kindOf(const QByteArray& bytes) {
    if (isNpy(bytes))
        return FileKind::Npy;
    if (!imageFormatOf(bytes).isEmpty())
        return FileKind::Image;
    return isText(bytes) ? FileKind::Text : FileKind::Binary;
}

} // namespace

QString InputFile::description() const {
    switch (kind) {
    case FileKind::Image:
        return QObject::tr("a %1 image").arg(imageFormatOf(bytes));
    case FileKind::Npy:
        return QObject::tr("a NumPy array");
    case FileKind::Text:
        return QObject::tr("text");
    case FileKind::Binary:
        break;
    }
    return QObject::tr("binary data in no known format");
}

void InputFile::refuseKind(const QString& expected) const {
    refuse(QObject::tr("expected %1, but this is %2").arg(expected, description()));
}

InputFile readInputFile(const QString& path) {
    return naming(path, [&] {
        const QFileInfo info(path);
        if (!info.exists())
            refuse(QObject::tr("there is no such file"));
        if (!info.isFile())
            refuse(info.isDir() ? QObject::tr("this is a folder, not a file")
                                : QObject::tr("this is not a regular file"));
        QFile file(path);
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (file.error() != QFile::NoError)
            refuse(QObject::tr("cannot be read: %1").arg(file.errorString()));
        if (bytes.isEmpty())
            refuse(QObject::tr("the file is empty"));
        return InputFile{path, bytes, kindOf(bytes)};
    });
}

} // namespace warpscope
