#pragma once

#include "app/film/film_identity.h"
#include "app/tours/captions.h"

namespace warpscope {

/// The data that all runs of one film share, also when they resume it or run on other machines.
struct Manifest {
    /// Its `inputs` are empty if the first release wrote it.
    FilmIdentity identity;
    /// The captions' figures are measured once, so that every run shows the same ones.
    bool hasGpu = false;
    std::vector<CaptionValues> steps;
};

/// Empty if there is no such file. Throws InputError if it belongs to another film.
std::optional<Manifest> existingManifest(const QString& path, const FilmIdentity& identity, int stepCount);

/// Reads the figures from `figuresPath` or measures them, and writes both files. If several runs start
/// together, all use the manifest that is written first. Either path may be empty.
Manifest newManifest(const LoadedTour& loaded, const FilmFormat& format, const FilmIdentity& identity,
                     const QString& path, const QString& figuresPath, const WorkContext& context);

/// If any step has a caption, the whole film has a caption band.
bool hasCaptions(const Tour& tour);

} // namespace warpscope
