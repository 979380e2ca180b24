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

/// Throws InputError if `path` plainly cannot be written, so that no work is spent first.
void checkOutputPath(const QString& path);

/// With its parents. Throws if it cannot be made.
void makeFolder(const QString& path);

/// Renames a file of ours that cannot be read, so that nothing is written over it. Returns the new name.
QString setAside(const QString& path);

/// Throws if a write has failed, so that long work ends as soon as the disk is full.
void requireWritten(const QIODevice& device);

/// Writes all the files beside their targets, and only then replaces those: a failure leaves them as they
/// were.
void writeFiles(const std::vector<OutputFile>& files);

} // namespace warpscope
