#pragma once

#include "compute/core/picture.h"
#include "compute/mandelbrot/view.h"

#include <optional>

namespace warpscope::mandelbrot {

/// What a coarse grid of points tells about a view. It does not depend on the picture's size or shape, nor on
/// the processor, so a preview, the window and a poster get the same limit and the same colours.
struct Survey {
    enum class Verdict { Enough, TooLow, NothingEscapes };

    std::int64_t limit = 0;
    Verdict verdict = Verdict::Enough;
    CountSpread spread;
    /// A few points near the boundary, the one most worth zooming into first: on screen (right, up), in view
    /// heights.
    std::vector<std::complex<double>> boundary;
};

struct SurveyOptions {
    /// Without one, the survey finds a limit that is enough.
    std::optional<std::int64_t> limit;
    /// Where that search starts, such as the limit of a view nearby.
    std::int64_t guess = 0;
};

Survey surveyView(const Place& place, const SurveyOptions& options, ReferenceCache& references,
                  const Progress& progress = {});

} // namespace warpscope::mandelbrot
