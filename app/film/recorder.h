#pragma once

#include "app/film/frame_sink.h"
#include "app/tours/tour.h"

namespace warpscope {

struct FilmRequest {
    Tour tour;
    FilmFormat format;
    /// All of them by default. The end may lie beyond the film's.
    FrameRange frames{0, INT64_MAX};
    /// .mp4, .webm, or as pngSink() takes it.
    QString path;
    /// Takes raw RGB frames instead, if it is given.
    std::ostream* stream = nullptr;
    /// The frozen figures are read from this file, or written to it if there is none. May be empty.
    QString figuresPath;
};

struct Recorded {
    /// Of the whole film.
    std::int64_t frames = 0;
    std::int64_t written = 0;
    /// Left by an earlier run.
    std::int64_t skipped = 0;
    int keyFrames = 0;
};

constexpr Key<QSize> sizeKey{"size"};
constexpr Key<int> fpsKey{"fps"};
/// For a zoom that is not a tour.
constexpr Key<double> secondsKey{"seconds"};
const std::vector<Parameter>& filmParameters();
FilmFormat filmFormatIn(const Settings& settings);

/// Text needs a QGuiApplication, but no display. Whatever fails, finished frames stay for the next run.
Recorded recordFilm(const FilmRequest& request, const WorkContext& context);

} // namespace warpscope
