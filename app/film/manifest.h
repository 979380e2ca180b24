#pragma once

#include "app/film/frame_sink.h"
#include "app/tours/captions.h"
#include "app/tours/loaded_tour.h"

namespace warpscope {

/// The data that all runs of one film share, also when they resume it or run on other machines.
struct Manifest {
    /// A hash of the tour, its inputs and the format.
    QString fingerprint;
    /// The captions' figures are measured once, so that every run shows the same ones.
    bool hasGpu = false;
    std::vector<CaptionValues> steps;
};

/// Reads the manifest at `path`, which must belong to this film. If there is none, the figures are read from
/// `figuresPath` or measured, and both files are written. If several runs start together, all use the
/// manifest that is written first. Either path may be empty.
Manifest manifestFor(const LoadedTour& loaded, const FilmFormat& format, const QString& path,
                     const QString& figuresPath, const WorkContext& context);

/// If any step has a caption, the whole film has a caption band.
bool hasCaptions(const Tour& tour);

} // namespace warpscope
