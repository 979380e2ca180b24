#include "app/files/output_file.h"

#include "app/files/input_file.h"

#include <QDir>
#include <QSaveFile>

#include <deque>
#include <filesystem>

namespace warpscope {
namespace {

/// QSaveFile counts a partial write to a full disk as a success. Writing the rest reveals the error.
class Draft : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* bytes, qint64 count) override {
        for (qint64 done = 0; done < count;) {
            const qint64 written = QSaveFile::writeData(bytes + done, count - done);
            if (written <= 0)
                return -1;
            done += written;
        }
        return count;
    }
};

void requireSuccess(bool succeeded, const QSaveFile& file) {
    if (!succeeded)
        throw std::runtime_error(
            QObject::tr("%1: cannot be written: %2").arg(file.fileName(), file.errorString()).toStdString());
}

} // namespace

void checkOutputPath(const QString& path, const QStringList& extensions) {
    const QFileInfo info(path);
    if (!extensions.isEmpty() && !extensions.contains(info.suffix().toLower()))
        refuse(QObject::tr("%1: expected a name that ends in .%2")
                   .arg(path, extensions.join(QObject::tr(" or ."))));
    if (info.exists() && !info.isFile())
        refuse(QObject::tr("%1: this is a folder or a device, not a file").arg(path));
    if (!info.dir().exists())
        refuse(QObject::tr("%1: there is no folder %2").arg(path, info.path()));
}

void makeFolder(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(QFileInfo(path).filesystemAbsoluteFilePath(), error);
    if (error && !QFileInfo(path).isDir())
        throw std::runtime_error(QObject::tr("%1: this folder cannot be created: %2")
                                     .arg(path, error.message().c_str())
                                     .toStdString());
}

QString setAside(const QString& path) {
    QString name = path + ".unread";
    for (int number = 2; QFileInfo::exists(name); ++number)
        name = QString("%1.unread%2").arg(path).arg(number);
    if (QFile file(path); !file.rename(name))
        throw std::runtime_error(
            QObject::tr("%1: cannot be renamed: %2").arg(path, file.errorString()).toStdString());
    return name;
}

void requireWritten(const QIODevice& device) {
    if (const auto* file = qobject_cast<const QSaveFile*>(&device))
        requireSuccess(file->error() == QFileDevice::NoError, *file);
}

void writeFiles(const std::vector<OutputFile>& files) {
    std::deque<Draft> drafts;
    for (const OutputFile& file : files) {
        QSaveFile& draft = drafts.emplace_back(file.path);
        requireSuccess(draft.open(QIODevice::WriteOnly | QIODevice::Unbuffered), draft);
        file.write(draft);
        requireSuccess(draft.error() == QFileDevice::NoError && draft.flush(), draft);
    }
    for (QSaveFile& draft : drafts)
        requireSuccess(draft.commit(), draft);
}

} // namespace warpscope
