#include "app/files/input_file.h"

#include "app/files/arrays/array_file.h"
#include "app/files/folder.h"
#include "app/files/images/image_file.h"
#include "app/files/npy_file.h"
#include "app/files/signatures.h"
#include "app/model/format.h"

#include <QFile>
#include <QFileInfo>

#include <filesystem>

namespace warpscope {
namespace {

FileKind kindOf(const InputFile& file) {
    const QByteArray& bytes = file.head;
    if (isNpy(bytes))
        return FileKind::Npy;
    if (isMat(file))
        return FileKind::Mat;
    if (isHdf5(bytes))
        return FileKind::Hdf5;
    if (!imageFormatOf(bytes).isEmpty())
        return FileKind::Image;
    if (foreignFormatOf(bytes))
        return FileKind::Foreign;
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("PK\5\6"))
        return FileKind::Zip;
    return isText(bytes, file.encoding) ? FileKind::Text : FileKind::Binary;
}

QString descriptionOf(const InputFile& file) {
    switch (file.kind) {
    case FileKind::Image:
        return QObject::tr("a %1 image").arg(imageFormatOf(file.head));
    case FileKind::Mat:
        return QObject::tr("a MATLAB file");
    case FileKind::Hdf5:
        return QObject::tr("an HDF5 file");
    case FileKind::Zip:
        return isNpz(file) ? QObject::tr("a NumPy .npz archive; unpack it, and open one of its .npy files")
                           : QObject::tr("a ZIP archive; unpack it first");
    case FileKind::Foreign: {
        const ForeignFormat format = *foreignFormatOf(file.head);
        return format.description + "; " + format.cure;
    }
    case FileKind::Folder:
        return QObject::tr("a folder");
    case FileKind::Stream:
        return QObject::tr("a stream");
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

Text InputFile::firstLines(qint64 count) const {
    if (size <= count)
        return text();
    // A UTF-16 line break may lose its other byte, which a decoder ignores.
    const QByteArray start = count == head.size() ? head : read(0, count);
    const qsizetype lineEnd = std::max(start.lastIndexOf('\n'), start.lastIndexOf('\r'));
    Text lines = decodeText(lineEnd < 0 ? start : start.left(lineEnd + 1), encoding);
    if (const qsizetype last = lines.utf8.lastIndexOf('\n'); last >= 0)
        lines.utf8.truncate(last + 1);
    return lines;
}

ArrayReference ArrayReference::of(const QString& text) {
    if (QFileInfo::exists(text))
        return {text};
    for (qsizetype colon = text.indexOf(u':'); colon >= 0; colon = text.indexOf(u':', colon + 1)) {
        if (QFileInfo(text.left(colon)).isFile() && colon + 1 < text.size())
            return {text.left(colon), text.mid(colon + 1)};
    }
    return {text};
}

bool isStream(const QString& path) {
    std::error_code ignored;
    return path == standardInput || std::filesystem::is_fifo(QFileInfo(path).filesystemFilePath(), ignored);
}

InputFile readInputFile(const QString& path, const QString& encoding) {
    return naming(path, [&] {
        const QFileInfo info(path);
        checkFileName(path);
        if (!info.exists())
            refuse(QObject::tr("there is no such file"));
        if (info.isDir())
            return InputFile{.path = path, .kind = FileKind::Folder, .encoding = encoding};
        if (!info.isFile())
            refuse(QObject::tr("this is not a regular file"));
        if (info.size() == 0)
            refuse(QObject::tr("the file is empty"));
        InputFile file{.path = path, .size = info.size(), .encoding = encoding};
        file.head = file.read(0, std::min(file.size, InputFile::headBytes));
        file.kind = kindOf(file);
        return file;
    });
}

InputFile readArrayFile(const QString& reference, const QString& encoding) {
    const auto [path, array] = ArrayReference::of(reference);
    InputFile file = readInputFile(path, encoding);
    if (!array.isEmpty() && !holdsNamedArrays(file) && file.kind != FileKind::Text)
        naming(path,
               [&] { file.refuseKind(QObject::tr("a file with an array called %1").arg(quoted(array))); });
    file.array = array;
    return file;
}

} // namespace warpscope
