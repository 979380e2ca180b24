#include "app/files/spectra/pipe_reader.h"

#include "app/files/spectra/spectra_file.h"
#include "app/model/format.h"

#include <QDir>
#include <QTemporaryFile>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#endif

namespace warpscope {
namespace {

constexpr int pipeBytes = 1 << 20;

#ifdef Q_OS_LINUX
[[noreturn]] void refuseUnreadable() {
    refuse(QObject::tr("cannot be read: %1").arg(qt_error_string()));
}
#endif

} // namespace

#ifdef Q_OS_LINUX
PipeReader::PipeReader(const QString& path, qint64 headerBytes)
    : m_descriptor(path == standardInput ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                         : open(QFile::encodeName(path), O_RDONLY | O_NONBLOCK | O_CLOEXEC)),
      m_toSkip(headerBytes) {
    if (m_descriptor < 0)
        refuseUnreadable();
    if (isatty(m_descriptor) != 0) {
        close(m_descriptor);
        refuse(
            QObject::tr("standard input is a terminal; pipe the frames in, as in: producer | warpscope ..."));
    }
    // The usual 64 KiB would wake both programs far too often. Failing to enlarge it does no harm.
    fcntl(m_descriptor, F_SETPIPE_SZ, pipeBytes);
}

PipeReader::~PipeReader() {
    close(m_descriptor);
}

std::optional<qint64> PipeReader::read(std::span<std::byte> into) {
    constexpr int waitMilliseconds = 50;
    if (pollfd wanted{m_descriptor, POLLIN, 0}; poll(&wanted, 1, waitMilliseconds) <= 0)
        return 0;
    const qint64 count = ::read(m_descriptor, into.data(),
                                m_toSkip > 0 ? std::min<qint64>(m_toSkip, std::ssize(into)) : into.size());
    if (count == 0)
        return std::nullopt;
    if (count < 0 && errno != EAGAIN && errno != EINTR)
        refuseUnreadable();
    const qint64 skipped = std::clamp<qint64>(count, 0, m_toSkip);
    m_toSkip -= skipped;
    return std::max<qint64>(count, 0) - skipped;
}
#else
PipeReader::PipeReader(const QString& /*path*/, qint64 headerBytes)
    : m_descriptor(-1), m_toSkip(headerBytes) {
    refuse(QObject::tr("a stream can be read only on Linux; save the frames to a file first"));
}

PipeReader::~PipeReader() = default;

std::optional<qint64> PipeReader::read(std::span<std::byte> /*into*/) {
    return std::nullopt;
}
#endif

Layout streamedFrameOf(const SpectraLayout& layout) {
    if (!layout.samples || !layout.lines)
        refuse(QObject::tr("a stream does not describe itself; give --samples and --lines"));
    checkRawLayout(layout);
    const std::int64_t count = std::int64_t{*layout.samples} * *layout.lines;
    return {layout.type, cutIntoFrames(count, layout.type, *layout.samples, layout.lines).volume.frame.shape};
}

QString endOfStreamText(qint64 bytes, qint64 frameBytes, const QString& cause) {
    QString text = cause.isEmpty() ? QObject::tr("The stream ended.")
                                   : QObject::tr("The stream was given up: %1.").arg(cause);
    text += u' ' + QObject::tr("Whole frames: %1.").arg(countText(bytes / frameBytes));
    if (bytes % frameBytes != 0)
        text += u' ' +
                QObject::tr("It stopped in the middle of a frame, after %1 of %2 bytes, which were ignored. "
                            "The producer may have died, or --samples, --lines or --dtype may be wrong.")
                    .arg(countText(bytes % frameBytes), countText(frameBytes));
    return text;
}

Spectra recordStream(const QString& path, const SpectraLayout& layout, Milliseconds timeout,
                     const std::stop_token& stop, const std::function<void(const QString&)>& tell) {
    const qint64 frameBytes = streamedFrameOf(layout).byteCount();
    const auto copy = std::make_shared<QTemporaryFile>();
    const auto require = [&](bool succeeded) {
        if (!succeeded)
            throw std::runtime_error(
                QObject::tr("the stream cannot be kept in %1: %2; set TMPDIR to a folder with room")
                    .arg(QDir::tempPath(), copy->errorString())
                    .toStdString());
    };
    require(copy->open());
    PipeReader pipe(path, layout.offset);
    std::vector<std::byte> buffer(pipeBytes);
    qint64 bytes = 0;
    QString cause;
    bool hasTold = false;
    for (Stopwatch silence; const std::optional<qint64> count = pipe.read(buffer);) {
        throwIfCancelled(stop);
        if (*count > 0) {
            require(copy->write(reinterpret_cast<const char*>(buffer.data()), *count) == *count);
            bytes += *count;
            silence = {};
            hasTold = false;
        } else if (bytes > 0 && timeout.count() > 0 && silence.elapsed() >= timeout) {
            cause = QObject::tr("the producer stalled for %1").arg(timeText(timeout));
            break;
        } else if (silence.elapsed() >= stallTime && !std::exchange(hasTold, true)) {
            tell(bytes == 0 ? QObject::tr("Waiting for the producer's first frame.")
                            : QObject::tr("The producer has stalled; still waiting. Whole frames so far: %1.")
                                  .arg(countText(bytes / frameBytes)));
        }
    }
    if (bytes < frameBytes)
        refuse(endOfStreamText(bytes, frameBytes, cause));
    require(copy->flush());

    SpectraLayout copied = layout;
    copied.offset = 0;
    InputFile file{.path = QString("/proc/self/fd/%1").arg(copy->handle()),
                   .size = bytes - bytes % frameBytes};
    file.head = file.read(0, std::min(file.size, InputFile::headBytes));
    Spectra spectra = openSpectra(file, copied);
    spectra.volume.read = [copy, read = spectra.volume.read](int frame, const Array& into) {
        read(frame, into);
    };
    spectra.notes.prepend(endOfStreamText(bytes, frameBytes, cause));
    return spectra;
}

} // namespace warpscope
