#include "app/files/output_file.h"

#include "app/files/folder.h"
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

std::filesystem::path nativePath(const QString& path) {
    return QFileInfo(path).filesystemAbsoluteFilePath();
}

// The file that a write to `path` creates or replaces. A link may point to a file that does not exist yet.
std::filesystem::path targetOf(const QString& path) {
    constexpr int mostLinks = 40;
    std::error_code error;
    std::filesystem::path target = std::filesystem::absolute(QFile(path).filesystemFileName(), error);
    for (int links = 0; links < mostLinks && is_symlink(target, error); ++links)
        target = target.parent_path() / read_symlink(target, error);
    const std::filesystem::path resolved = weakly_canonical(target, error);
    return error ? target : resolved;
}

bool isAmong(const QString& path, const QStringList& inputs) {
    const auto isIt = std::bind_front(isSameFile, path);
    return QFileInfo::exists(path) && std::ranges::any_of(inputs, [&](const QString& input) {
               return QFileInfo(input).isDir() ? std::ranges::any_of(filesInAndBelow(input), isIt)
                                               : isIt(input);
           });
}

// A hard link takes no time or space, and the input never goes missing. Some file systems have none.
void keepIfInput(const QString& path, const QStringList& inputs, std::vector<Backup>& backups) {
    if (!isAmong(path, inputs))
        return;
    const QString input = QFileInfo(path).isSymLink() ? QFileInfo(path).canonicalFilePath() : path;
    for (int number = 1;; ++number) {
        const QString name = input + ".bak" + (number > 1 ? QString::number(number) : QString());
        std::error_code error;
        create_hard_link(targetOf(path), QFile(name).filesystemFileName(), error);
        if (error == std::errc::file_exists || (error && QFileInfo::exists(name)))
            continue;
        if (QFile file(input); error && !file.copy(name))
            throw std::runtime_error(
                QObject::tr("%1: this is also an input, and was not replaced, because it cannot be kept as "
                            "%2: %3")
                    .arg(path, name, file.errorString())
                    .toStdString());
        backups.push_back({path, name});
        return;
    }
}

} // namespace

QString Backup::note() const {
    return QObject::tr("%1 was also an input. The input is kept as %2.").arg(path, keptAs);
}

QString savedText(const QString& path, const std::vector<Backup>& backups) {
    return backups.empty() ? QObject::tr("Saved %1").arg(path)
                           : QObject::tr("Saved. %1").arg(backups.front().note());
}

bool isSameFile(const QString& first, const QString& second) {
    std::error_code error;
    return equivalent(QFile(first).filesystemFileName(), QFile(second).filesystemFileName(), error);
}

void checkDistinctOutputs(const QStringList& paths) {
    for (qsizetype later = 1; later < paths.size(); ++later) {
        for (const QString& earlier : paths.first(later)) {
            if (isSameFile(earlier, paths[later]) || targetOf(earlier) == targetOf(paths[later]))
                refuse(QObject::tr("%1 and %2: two outputs cannot go to the same file")
                           .arg(earlier, paths[later]));
        }
    }
}

void checkOutputPath(const QString& path, const QStringList& extensions) {
    const QFileInfo info(path);
    if (!extensions.isEmpty() && !extensions.contains(info.suffix().toLower()))
        refuse(QObject::tr("%1: expected a name that ends in .%2")
                   .arg(path, extensions.join(QObject::tr(" or ."))));
    naming(path, [&] { checkFileName(path); });
    if (info.exists() && !info.isFile())
        refuse(QObject::tr("%1: this is a folder or a device, not a file").arg(path));
    if (!info.dir().exists())
        refuse(QObject::tr("%1: there is no folder %2").arg(path, info.path()));
}

void makeFolder(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(nativePath(path), error);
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

std::vector<Backup> writeFiles(const std::vector<OutputFile>& files, const QStringList& inputs) {
    std::deque<Draft> drafts;
    for (const OutputFile& file : files) {
        QSaveFile& draft = drafts.emplace_back(file.path);
        requireSuccess(draft.open(QIODevice::WriteOnly | QIODevice::Unbuffered), draft);
        file.write(draft);
        requireSuccess(draft.error() == QFileDevice::NoError && draft.flush(), draft);
    }
    std::vector<Backup> backups;
    for (const OutputFile& file : files)
        keepIfInput(file.path, inputs, backups);
    for (QSaveFile& draft : drafts)
        requireSuccess(draft.commit(), draft);
    return backups;
}

std::vector<Backup> moveIntoPlace(const QString& finished, const QString& path, const QStringList& inputs) {
    std::vector<Backup> backups;
    keepIfInput(path, inputs, backups);
    rename(nativePath(finished), nativePath(path));
    return backups;
}

} // namespace warpscope
