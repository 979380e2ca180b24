#pragma once

#include "app/files/spectra/spectra.h"

#include <stop_token>

namespace warpscope {

/// A producer that has sent nothing for this long is reported.
inline constexpr std::chrono::seconds stallTime{3};

/// Reads standard input or a named pipe without ever blocking for long. Qt's devices cannot do that.
class PipeReader {
public:
    /// Does not wait for a producer. The first `headerBytes` are skipped.
    PipeReader(const QString& path, qint64 headerBytes);
    PipeReader(const PipeReader&) = delete;
    PipeReader& operator=(const PipeReader&) = delete;
    ~PipeReader();

    /// Returns how many bytes it read, which is 0 after a short wait, or nothing at the end. Throws
    /// InputError.
    std::optional<qint64> read(std::span<std::byte> into);

private:
    int m_descriptor;
    qint64 m_toSkip;
};

/// One frame of a stream, as it is sent. Throws InputError unless the layout says how large that is.
Layout streamedFrameOf(const SpectraLayout& layout);
/// Says how a stream of `bytes` ended. `cause` is empty if the producer closed it.
QString endOfStreamText(qint64 bytes, qint64 frameBytes, const QString& cause = {});

/// Reads a whole stream into an unnamed temporary file, and opens that as any raw file. So no frame is
/// dropped, memory stays bounded, and results equal the file's. Once data has come, a silence of `timeout`
/// ends the stream, unless that is zero. `tell` gets a message about each stall.
Spectra recordStream(const QString& path, const SpectraLayout& layout, Milliseconds timeout,
                     const std::stop_token& stop, const std::function<void(const QString&)>& tell);

} // namespace warpscope
