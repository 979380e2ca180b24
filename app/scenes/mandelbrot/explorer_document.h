#pragma once

#include "app/files/locations/location.h"
#include "app/model/gradient.h"
#include "app/scenes/scene.h"
#include "compute/mandelbrot/survey.h"

namespace warpscope {

/// Subpixels per pixel in each direction, where the window chooses.
inline constexpr int windowSamples = 2;

struct ExplorerDocument : Document {
    /// Without a file, it starts from the whole set.
    ExplorerDocument(const InputFile* input, const Settings& given);

    Location start;
};

/// What the window keeps while the view moves. Files do not use the orbits or the survey, so that they do not
/// depend on the way to their place.
class ExplorerCache {
public:
    struct Colours {
        Stops stops;
        Array palette;
    };
    /// The same Array while the setting stays the same, so that it is read and uploaded once.
    Colours colours(const Settings& settings);
    /// Starts from the iteration limit of the last view.
    mandelbrot::Survey survey(const Request& request);

    const std::shared_ptr<mandelbrot::ReferenceCache> references =
        std::make_shared<mandelbrot::ReferenceCache>();

private:
    Memo<Changes, mandelbrot::Survey> m_survey;
    Memo<QString, Colours> m_colours;
};

/// Surveys at the iteration limit that the file will store, so that it opens again in the same colours.
mandelbrot::Survey surveyForFile(const Request& request, mandelbrot::ReferenceCache& references);

} // namespace warpscope
