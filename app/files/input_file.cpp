#include "app/files/input_file.h"

#include "app/files/images/image_file.h"
#include "app/files/npy_file.h"
#include "app/files/text_encoding.h"

#include <QFile>
#include <QFileInfo>

namespace warpscope {
namespace {

FileKind kindOf(const QByteArray& bytes) {
    if (isNpy(bytes))
        return FileKind::Npy;
    if (bytes.startsWith("MATLAB ") && bytes.mid(8, 20).contains("MAT-file"))
        return FileKind::Mat;
    if (bytes.startsWith("PK\3\4"))
        return FileKind::Zip;
    if (!imageFormatOf(bytes).isEmpty())
        return FileKind::Image;
    return isText(bytes) ? FileKind::Text : FileKind::Binary;
}

QString descriptionOf(const InputFile& file) {
    switch (file.kind) {
    case FileKind::Image:
        return QObject::tr("a %1 image").arg(imageFormatOf(file.head));
    case FileKind::Mat:
        return QObject::tr("a MATLAB file");
    case FileKind::Zip:
        return QObject::tr("a ZIP archive");
    case FileKind::Folder:
        return QObject::tr("a folder");
    case FileKind::Npy:
        return QObject::tr("a NumPy array");
    case FileKind::Text:
        return QObject::tr("text");
    case FileKind::Binary:
        break;
    }
    return QObject::tr("binary data in no known format");
}

} // namespace

void InputFile::refuseKind(const QString& expected) const {
    refuse(QObject::tr("expected %1, but this is %2").arg(expected, descriptionOf(*this)));
}

void InputFile::read(qint64 offset, qint64 count, void* into) const {
    QFile file(path);
    const bool opened = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) && file.seek(offset);
    if (opened && file.read(static_cast<char*>(into), count) == count)
        return;
    refuse(file.error() != QFile::NoError ? QObject::tr("cannot be read: %1").arg(file.errorString())
                                          : QObject::tr("the file has become shorter since it was opened"));
}

QByteArray InputFile::read(qint64 offset, qint64 count) const {
    QByteArray bytes(count, Qt::Uninitialized);
    read(offset, count, bytes.data());
    return bytes;
}

QByteArray InputFile::readAll() const {
    constexpr qint64 mostGibibytes = 16;
    if (size > mostGibibytes << 30)
        refuse(QObject::tr("a file of this kind may have at most %1 GiB").arg(mostGibibytes));
    return size == head.size() ? head : read(0, size);
}

InputFile readInputFile(const QString& path) {
    return naming(path, [&] {
        const QFileInfo info(path);
        if (!info.exists())
            refuse(QObject::tr("there is no such file"));
        if (info.isDir())
            return InputFile{.path = path, .kind = FileKind::Folder};
        if (!info.isFile())
            refuse(QObject::tr("this is not a regular file"));
        if (info.size() == 0)
            refuse(QObject::tr("the file is empty"));
        InputFile file{path, info.size()};
        file.head = file.read(0, std::min<qint64>(file.size, 65536));
        file.kind = kindOf(file.head);
        return file;
    });
}

} // namespace warpscope
