#pragma once

#include "compute/core/duration.h"

#include <QStringList>
#include <QTemporaryDir>

#include <stop_token>

namespace warpscope {

struct ChildCommand {
    QString program;
    QStringList arguments;
    QString folder;
    /// By the clock on the wall.
    Milliseconds timeLimit{120'000};
    /// For the memory that it allocates, and for each file that it writes.
    std::int64_t byteLimit = std::int64_t{4} << 30;
};

struct ChildResult {
    enum class Ending { Succeeded, Failed, TimedOut };

    Ending ending = Ending::Failed;
    /// Standard output and standard error. A long text is cut, and says so.
    QString output;

    bool hasSucceeded() const { return ending == Ending::Succeeded; }
};

/// Runs a program and waits for it. At a stop or the time limit it is killed, with all that it has started.
/// Throws Cancelled, or std::runtime_error if it cannot be started.
ChildResult runChild(const ChildCommand& command, const std::stop_token& stop);

/// A folder for such a program's files, which goes with this object.
class WorkFolder {
public:
    WorkFolder();

    QString path(const QString& name = {}) const { return m_folder.filePath(name); }
    QByteArray nativePath(const QString& name) const { return QFile::encodeName(path(name)); }
    /// Creates any folders in `name`. Throws on failure.
    void write(const QString& name, QByteArrayView bytes) const;
    /// Empty if there is no such file.
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

} // namespace warpscope
