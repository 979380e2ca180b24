#pragma once

#include <QString>

#include <functional>
#include <vector>

class QIODevice;

namespace warpscope {

struct OutputFile {
    QString path;
    std::function<void(QIODevice&)> write;
};

/// Throws InputError if `path` clearly cannot be written, or has none of the given `extensions`. Call it
/// before starting long work.
void checkOutputPath(const QString& path, const QStringList& extensions = {});

/// Also creates the parent folders. Throws on failure.
void makeFolder(const QString& path);

/// Renames an unreadable Warpscope file, so that it is not overwritten. Returns the new name.
QString setAside(const QString& path);

/// Throws if a write has failed, so that long work ends as soon as the disk is full.
void requireWritten(const QIODevice& device);

/// Writes all files under temporary names, then renames them. A failed write leaves the old files intact.
void writeFiles(const std::vector<OutputFile>& files);

} // namespace warpscope
