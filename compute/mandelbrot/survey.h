#pragma once

#include "compute/core/picture.h"
#include "compute/mandelbrot/view.h"

#include <optional>

namespace warpscope::mandelbrot {

/// A view's iteration limit and colour range, estimated on a coarse grid. They do not depend on the picture's
/// size, its shape or the processor, so a preview, the window and a poster all look the same.
struct Survey {
    enum class Verdict { Enough, TooLow, NothingEscapes };

    std::int64_t limit = 0;
    Verdict verdict = Verdict::Enough;
    CountSpread spread;
    /// A few points near the boundary, the best zoom target first: on screen (right, up), in view heights.
    std::vector<std::complex<double>> boundary;
};

struct SurveyOptions {
    /// The iteration limit. If empty, a sufficient one is searched for.
    std::optional<std::int64_t> limit;
    /// Where that search starts, such as the limit of a view nearby.
    std::int64_t guess = 0;
};

Survey surveyView(const Place& place, const SurveyOptions& options, ReferenceCache& references,
                  const Progress& progress = {});

} // namespace warpscope::mandelbrot
