#pragma once

#include "app/files/output_file.h"
#include "compute/core/array.h"

#include <QSize>
#include <QString>

#include <ostream>
#include <stop_token>

namespace warpscope {

/// Excludes `end`.
struct FrameRange {
    std::int64_t first = 0;
    std::int64_t end = 0;
};

struct FilmFormat {
    QSize size{1920, 1080};
    int framesPerSecond = 60;
};

/// What tells this film's frames from other files.
struct FrameOrigin {
    QByteArray stamp;
    QSize size;
    bool hasManifest = false;
    /// The first release wrote its frames without a stamp.
    bool mayLackStamp = false;
};

class FrameSink {
public:
    virtual ~FrameSink() = default;

    /// The path of the film's Manifest. Empty if this sink cannot resume.
    virtual QString manifestPath() const { return {}; }
    /// Comes before has() and write(). Throws InputError if a frame's place is taken by another file.
    virtual void resume(const FrameOrigin& /*origin*/, FrameRange /*frames*/) {}
    /// Whether an earlier run has finished that frame.
    virtual bool has(std::int64_t /*number*/) const { return false; }
    /// Takes rows × columns × RGB bytes, in frame order. A failure may be thrown by a later call.
    virtual void write(std::int64_t number, const Array& pixels) = 0;
    /// Keeps any of `inputs` that the film replaces.
    virtual std::vector<Backup> finish(const QStringList& inputs) = 0;
};

std::unique_ptr<FrameSink> streamSink(std::ostream& out);

/// `path` is a folder, a name with a pattern such as %05d, or a name to which the number is appended.
std::unique_ptr<FrameSink> pngSink(const QString& path);

/// .mp4 or .webm, through ffmpeg. Throws if that is not installed.
std::unique_ptr<FrameSink> videoSink(const QString& path, const FilmFormat& format, FrameRange frames,
                                     const std::stop_token& stop);

} // namespace warpscope
