#pragma once

#include <QStringList>

#include <functional>
#include <vector>

class QIODevice;

namespace warpscope {

struct OutputFile {
    QString path;
    std::function<void(QIODevice&)> write;
};

/// An input that an output has replaced, and the file that now holds it.
struct Backup {
    QString path;
    QString keptAs;

    QString note() const;
};

/// Throws InputError if `path` clearly cannot be written, or has none of the given `extensions`. Call it
/// before starting long work.
void checkOutputPath(const QString& path, const QStringList& extensions = {});
/// Throws InputError if two of the paths lead to one file, also through links.
void checkDistinctOutputs(const QStringList& paths);

/// Compares identity, not spelling: links to a file are that file.
bool isSameFile(const QString& first, const QString& second);

/// Also creates the parent folders. Throws on failure.
void makeFolder(const QString& path);

/// Renames an unreadable Warpscope file, so that it is not overwritten. Returns the new name.
QString setAside(const QString& path);

/// Throws if a write has failed, so that long work ends as soon as the disk is full.
void requireWritten(const QIODevice& device);

/// Writes all files under temporary names, then renames them. A failed write leaves the old files intact.
/// `inputs` are the files and folders that the work has read. One that is replaced is kept as NAME.bak.
std::vector<Backup> writeFiles(const std::vector<OutputFile>& files, const QStringList& inputs);
/// The same last step, for a file that another program has written.
std::vector<Backup> moveIntoPlace(const QString& finished, const QString& path, const QStringList& inputs);

/// "Saved PATH", and where any input was kept.
QString savedText(const QString& path, const std::vector<Backup>& backups);

} // namespace warpscope
