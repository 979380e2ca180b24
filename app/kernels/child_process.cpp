#include "app/kernels/child_process.h"

#include "compute/core/error.h"

#include <QDir>
#include <QProcess>

#ifdef Q_OS_LINUX
#include <csignal>

#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace warpscope {
namespace {

constexpr qsizetype mostOutputBytes = 1 << 16;

[[noreturn]] void fail(const QString& message) {
    throw std::runtime_error(message.toStdString());
}

#ifdef Q_OS_LINUX
void limit(QProcess& process, std::int64_t bytes) {
    process.setChildProcessModifier([bytes] {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        const rlimit size{static_cast<rlim_t>(bytes), static_cast<rlim_t>(bytes)};
        const rlimit none{};
        setrlimit(RLIMIT_DATA, &size);
        setrlimit(RLIMIT_FSIZE, &size);
        setrlimit(RLIMIT_CORE, &none);
    });
}

void killGroup(qint64 leader) {
    kill(-static_cast<pid_t>(leader), SIGKILL);
}
#else
void limit(QProcess&, std::int64_t) {
    fail(QObject::tr("your own kernels run only on Linux"));
}

void killGroup(qint64) {}
#endif

} // namespace

ChildResult runChild(const ChildCommand& command, const std::stop_token& stop) {
    throwIfCancelled(stop);
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Compilers' messages are parsed, and their temporary files must go with the folder.
    environment.insert("LC_ALL", "C");
    environment.insert("TMPDIR", command.folder);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(command.folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    limit(process, command.byteLimit);
    process.start(command.program, command.arguments);
    if (!process.waitForStarted(-1))
        fail(QObject::tr("%1 cannot be started: %2").arg(command.program, process.errorString()));

    const qint64 leader = process.processId();
    const Stopwatch stopwatch;
    QByteArray output;
    bool isCut = false;
    bool hasEnded = false;
    while (!hasEnded && !stop.stop_requested() && stopwatch.elapsed() < command.timeLimit) {
        hasEnded = process.waitForFinished(20) || process.state() == QProcess::NotRunning;
        output += process.readAll();
        isCut |= output.size() > mostOutputBytes;
        output.truncate(mostOutputBytes);
    }
    killGroup(leader);
    process.waitForFinished(-1);
    throwIfCancelled(stop);
    using enum ChildResult::Ending;
    const bool hasSucceeded = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    return {!hasEnded      ? TimedOut
            : hasSucceeded ? Succeeded
                           : Failed,
            QString::fromUtf8(output) +
                (isCut ? QObject::tr("\n… Only the first 64 KiB are kept.\n") : QString())};
}

WorkFolder::WorkFolder() : m_folder(QDir::temp().absoluteFilePath("warpscope-XXXXXX")) {
    if (!m_folder.isValid())
        fail(QObject::tr("no folder can be made in %1: %2").arg(QDir::tempPath(), m_folder.errorString()));
}

void WorkFolder::write(const QString& name, QByteArrayView bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size() ||
        !file.flush())
        fail(QObject::tr("%1 cannot be written: %2").arg(path(name), file.errorString()));
}

QByteArray WorkFolder::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace warpscope
