#pragma once

#include "app/film/frame_sink.h"
#include "app/tours/captions.h"
#include "app/tours/loaded_tour.h"

namespace warpscope {

/// What all runs of one film must share, however far apart they are.
struct Manifest {
    /// Of the tour, its inputs and the format.
    QString fingerprint;
    /// The figures, frozen.
    bool hasGpu = false;
    std::vector<CaptionValues> steps;
};

/// The one at `path`, which must be of this film. If there is none, the figures are read from `figuresPath`
/// or measured, and both files are written; of several runs that start together, the first to finish decides.
/// Either path may be empty.
Manifest manifestFor(const LoadedTour& show, const FilmFormat& format, const QString& path,
                     const QString& figuresPath, const WorkContext& context);

/// Whether any step has a caption, and so the film a band for them.
bool hasCaptions(const Tour& tour);

} // namespace warpscope
