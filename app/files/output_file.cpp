#include "app/files/output_file.h"

#include "app/files/input_file.h"

#include <QDir>
#include <QSaveFile>

#include <deque>

namespace warpscope {
namespace {

void requireSuccess(bool succeeded, const QSaveFile& file) {
    if (!succeeded)
        throw std::runtime_error(
            QObject::tr("%1: cannot be written: %2").arg(file.fileName(), file.errorString()).toStdString());
}

} // namespace

void checkOutputPath(const QString& path) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        refuse(QObject::tr("%1: this is a folder or a device, not a file").arg(path));
    if (!info.dir().exists())
        refuse(QObject::tr("%1: there is no folder %2").arg(path, info.path()));
}

QString setAside(const QString& path) {
    QString name = path + ".unread";
    for (int number = 2; QFileInfo::exists(name); ++number)
        name = QString("%1.unread%2").arg(path).arg(number);
    if (QFile file(path); !file.rename(name))
        throw std::runtime_error(
            QObject::tr("%1: cannot be set aside: %2").arg(path, file.errorString()).toStdString());
    return name;
}

void requireWritten(const QIODevice& device) {
    if (const auto* file = qobject_cast<const QSaveFile*>(&device))
        requireSuccess(file->error() == QFileDevice::NoError, *file);
}

void writeFiles(const std::vector<OutputFile>& files) {
    std::deque<QSaveFile> drafts;
    for (const OutputFile& file : files) {
        QSaveFile& draft = drafts.emplace_back(file.path);
        requireSuccess(draft.open(QIODevice::WriteOnly), draft);
        file.write(draft);
        requireSuccess(draft.error() == QFileDevice::NoError && draft.flush(), draft);
    }
    for (QSaveFile& draft : drafts)
        requireSuccess(draft.commit(), draft);
}

} // namespace warpscope
