#pragma once

#include "compute/core/array.h"

#include <QSize>
#include <QString>

#include <ostream>
#include <stop_token>

namespace warpscope {

/// Half-open.
struct FrameRange {
    std::int64_t first = 0;
    std::int64_t end = 0;
};

struct FilmFormat {
    QSize size{1920, 1080};
    int framesPerSecond = 60;
};

/// Where a film's frames go.
class FrameSink {
public:
    virtual ~FrameSink() = default;

    /// The file that says which film the finished frames belong to; empty where none are kept.
    virtual QString manifestPath() const { return {}; }
    /// Whether an earlier run has finished that frame.
    virtual bool has(std::int64_t /*number*/) const { return false; }
    /// Rows × columns × RGB bytes, in rising order. A failure may show only at a later call.
    virtual void write(std::int64_t number, const Array& pixels) = 0;
    virtual void finish() = 0;
};

/// Raw RGB bytes.
std::unique_ptr<FrameSink> streamSink(std::ostream& out);

/// `path` is a folder, a name with %05d or the like in it, or one that the number is put after.
std::unique_ptr<FrameSink> pngSink(const QString& path);

/// .mp4 or .webm, through ffmpeg. Throws if that is not installed.
std::unique_ptr<FrameSink> videoSink(const QString& path, const FilmFormat& format, FrameRange frames,
                                     const std::stop_token& stop);

} // namespace warpscope
